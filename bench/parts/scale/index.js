import Sqlite from 'better-sqlite3'
import { REPORT_NAMES, reportPath } from '#model/reports'
import { PASSWORD } from '../../tests/support/installation.js'
import { databaseIn, FIRST_STORE, guestCheckouts, startDemitasse } from '../support/chain.js'
import { Client } from '../support/client.js'
import { histories } from '../support/history.js'
import { median, percentile, runLoad } from '../support/load.js'
import { figure, markdownTable, verdict } from '../support/table.js'

const MAX_RATIO = 1.3
const MAX_REPORT_MS = 1000
const CALLS_TO_WARM = 50
const CALLS_TIMED = 200

const staffPage = (pathOf) => (shop) => shop.owner.get(pathOf(shop))
const memberPage = (path) => (shop) => shop.member.get(path)
const CALLS = {
  'Guest checkout': (shop) => shop.checkOut(),
  "A member's home": memberPage('/account/for-you'),
  'Their history': memberPage('/account/history'),
  'Their rewards': memberPage('/account/rewards'),
  'Their cards': memberPage('/account/cards'),
  "A store's board": staffPage(() => `/admin/board/${FIRST_STORE}`),
  'Newest orders': staffPage(() => '/admin/orders'),
  'Cancelled orders': staffPage(() => '/admin/orders?status=cancelled'),
  'An order by its code': staffPage(({ code }) => `/admin/orders?q=${code}`),
  'Orders by email': staffPage(({ email }) => `/admin/orders?q=${email}`),
  'Support, by email': staffPage(({ email }) => `/admin/support?q=${email}`),
  'Support, by how a name begins': staffPage(() => '/admin/support?q=samp'),
}

export async function scale() {
  const folders = await histories()
  const [small, large] = [await openShop(folders.small), await openShop(folders.large)]

  const rows = []
  for (const [name, call] of Object.entries(CALLS)) {
    const [fewMs, manyMs] = await inTurn(call, [small, large])
    const ratio = manyMs / fewMs
    rows.push([name, ...[fewMs, manyMs, ratio].map(figure), verdict(MAX_RATIO, ratio <= MAX_RATIO)])
  }
  const reports = await timeReports(large)
  await Promise.all([small.server.stop(), large.server.stop()])

  const sizeOf = ({ orders, members }) => `${figure(orders)} orders, ${figure(members)} members`
  return `${markdownTable(['Median time, ms', sizeOf(small), sizeOf(large), 'Ratio', 'Target'], rows)}\n\n${reports}`
}

/** Each shop's median time. They take turns call by call, so that a busy spell slows both. */
async function inTurn(call, shops) {
  const times = shops.map(() => [])
  for (let count = 0; count < CALLS_TO_WARM + CALLS_TIMED; count++) {
    for (const [index, shop] of shops.entries()) times[index].push(await timeOf(() => call(shop)))
  }
  return times.map((own) => median(own.slice(CALLS_TO_WARM)))
}

async function openShop(folder) {
  const facts = readFacts(folder)
  const server = await startDemitasse(folder)
  const [owner, member] = [new Client(server), new Client(server)]
  await owner.json('/admin/api/signin', { email: 'owner@example.com', password: PASSWORD })
  await member.json('/apiproxy/v1/account/signin', { username: facts.email, password: PASSWORD })
  return { ...facts, server, owner, member, checkOut: guestCheckouts(server), settle: server.jobsDone }
}

function readFacts(folder) {
  const database = new Sqlite(databaseIn(folder))
  // A kept installation would otherwise begin with the backup and the audit of the nights that it has missed.
  database.exec("delete from facts where name = 'chores:night'")
  const one = (query) => database.prepare(query).pluck().get()
  const dayOf = (end) => one(`select ${end}(day) from report_sales_by_hour`)
  const facts = {
    orders: one('select max(rowid) from orders'),
    members: one('select max(rowid) from members'),
    email: one("select email from members where email like 'sample_%' limit 1"),
    code: one('select code from orders order by placed_at limit 1'),
    period: `from=${dayOf('min')}&to=${dayOf('max')}`,
  }
  database.close()
  return facts
}

/** Every report over the whole history, for the chain and for one store, and what that does to checkouts meanwhile. */
async function timeReports(shop) {
  const paths = [
    '/admin/api/reports/sales',
    ...REPORT_NAMES.flatMap((name) => [reportPath(name), `${reportPath(name)}/csv`]),
  ]
  const urls = paths.flatMap((path) => [`${path}?${shop.period}`, `${path}?${shop.period}&storeNumber=${FIRST_STORE}`])
  const alone = (await runLoad({ ...shop, count: 200, operate: shop.checkOut }, 1)).times

  const timed = []
  const meanwhile = []
  const checkingOut = (async () => {
    while (timed.length < urls.length) meanwhile.push(await timeOf(shop.checkOut))
  })()
  for (const url of urls) timed.push({ url, ms: await timeOf(() => shop.owner.get(url)) })
  await checkingOut

  const [slowest] = timed.toSorted((a, b) => b.ms - a.ms)
  const row = (name, times) => [name, figure(median(times)), figure(percentile(times, 1))]
  return markdownTable(
    [`With ${figure(shop.orders)} orders`, 'Median, ms', 'Slowest, ms', 'Target'],
    [
      [
        ...row(
          `${urls.length} reports on the whole year (slowest: \`${slowest.url.split('?')[0]}\`)`,
          timed.map(({ ms }) => ms),
        ),
        verdict('Under 1 s', slowest.ms < MAX_REPORT_MS),
      ],
      row('A checkout meanwhile', meanwhile),
      row('A checkout with no report running', alone),
    ],
  )
}

async function timeOf(work) {
  const startedAt = performance.now()
  await work()
  return performance.now() - startedAt
}
