import { setTimeout as sleep } from 'node:timers/promises'
import { isQuery, startPostgresRelay } from '../../../tests/support/postgres-relay.js'
import { RELEASE } from '../../support/builds.js'
import { FIRST_STORE, LATTE_PATH, MENU_PATH } from '../../support/chain.js'
import { startDemitasse } from '../../support/demitasse.js'
import { median, timeOf } from '../../support/load.js'
import { sized } from '../../support/options.js'
import { guestCheckouts, joinAsMember, openCard, tokenizeCard } from '../../support/people.js'
import { atMost, markdownTable } from '../../support/table.js'

/** Readers of events poll this seldom. */
const IDLE_MS = 5000
/** Long enough for all that follows an order's answer to be its own, and shared with no other order. */
const ORDER_EVERY_MS = 400
const SAMPLES = sized(15, 3)

const asOrder = (place) => (shop) => Promise.all([place(shop).then(shop.jobsDone), sleep(ORDER_EVERY_MS)])
const KINDS = [
  {
    name: "A guest's order: price, token, pay, receipt and jobs",
    maxTrips: 40,
    work: asOrder(({ checkOut }) => checkOut()),
  },
  {
    name: "A member's order, paid from a stored-value card",
    maxTrips: 35,
    work: asOrder(({ card }) => card.order(String(FIRST_STORE))),
  },
  { name: "A member's menu page", maxTrips: 2, work: ({ member }) => member.get(MENU_PATH) },
]

export async function compareRoundTrips(...installations) {
  // These are counts and not times, so both can be taken at once.
  const [ours, release] = await Promise.all(installations.map(countAll))
  const rows = KINDS.map(({ name, maxTrips }, kind) => [
    name,
    ...[ours, release].flatMap((counts) => [counts[kind].trips, counts[kind].statements]),
    atMost(maxTrips, ours[kind].trips),
  ])
  const head = ['Round trips', 'Statements', `Round trips, ${RELEASE.name}`, `Statements, ${RELEASE.name}`, 'Target']
  return markdownTable(['On PostgreSQL', ...head], rows)
}

async function countAll(installation) {
  const total = { trips: 0, statements: 0 }
  const relay = await startPostgresRelay(installation.databaseUrl, (statements) => {
    total.trips += 1
    total.statements += statements.filter(isQuery).length
  })
  async function count(work) {
    const before = { ...total }
    const ms = await timeOf(work)
    return { ms, trips: total.trips - before.trips, statements: total.statements - before.statements }
  }

  const server = await startDemitasse(installation, relay.url)
  const shop = await openShop(server)
  for (const { work } of KINDS) await work(shop)
  await server.reportsTallied()
  const idle = await count(() => sleep(IDLE_MS))

  const counts = []
  for (const { work } of KINDS) {
    const samples = []
    while (samples.length < SAMPLES) samples.push(await count(() => work(shop)))
    // The median passes over the few in which the reports were tallied. Work takes the place of some polls, so
    // subtracting them all leaves a little too few, which rounding up mends.
    const own = (key) => Math.ceil(median(samples.map((sample) => sample[key] - (idle[key] * sample.ms) / idle.ms)))
    counts.push({ trips: own('trips'), statements: own('statements') })
  }
  await server.stop()
  relay.close()
  return counts
}

async function openShop(server) {
  const member = await joinAsMember(server, 'regular@example.com')
  const card = await openCard(member)
  await card.reload()
  await card.reload()
  await member.post('/menu/store', { storeNumber: FIRST_STORE })
  await member.post(LATTE_PATH, { size: 'medium' })
  return { member, card, checkOut: guestCheckouts(server, tokenizeCard), jobsDone: server.jobsDone }
}
