import assert from 'node:assert/strict'
import { FIRST_STORE } from '../../support/chain.js'
import { median, timeOf } from '../../support/load.js'
import { sized } from '../../support/options.js'
import { atMost, figure, markdownTable } from '../../support/table.js'
import { RARE_NAME } from './history.js'

const MAX_RATIO = 1.3
const TURNS = sized(250, 5)
/** A call that has become slow gets fewer turns. */
const MAX_MS_A_CALL = 10_000

const staffPage = (pathOf) => (shop) => shop.owner.get(pathOf(shop))
const memberPage = (path) => (shop) => shop.member.get(path)
const search = (words, found) => async (shop) =>
  assert((await shop.owner.get(`/admin/support?q=${words}`)).text().includes(found), `${words} doesn't find ${found}`)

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
  'Support, by how a name begins': search('samp', 'Sample Member'),
  "Support, by part of everyone's name": search('ample&kind=member', 'Sample Member'),
  "Support, by part of one member's name": search(RARE_NAME.slice(3, -2), RARE_NAME),
  "Support, by nobody's name": staffPage(() => '/admin/support?q=quixote'),
}

export async function timeCalls(small, large) {
  const rows = []
  for (const [name, call] of Object.entries(CALLS)) {
    const [fewMs, manyMs] = await inTurn(call, [small, large])
    const ratio = manyMs / fewMs
    rows.push([name, ...[fewMs, manyMs, ratio].map(figure), atMost(MAX_RATIO, ratio)])
  }
  const sizeOf = ({ orders, members }) => `${figure(orders)} orders, ${figure(members)} members`
  return markdownTable(['Median time, ms', sizeOf(small), sizeOf(large), 'Ratio', 'Target'], rows)
}

/** Each shop's median time, after a fifth of the turns to warm up. They alternate, so that a busy spell slows both. */
async function inTurn(call, shops) {
  const times = shops.map(() => [])
  const deadline = performance.now() + MAX_MS_A_CALL
  for (let turn = 0; turn < TURNS && performance.now() < deadline; turn++) {
    for (const [index, shop] of shops.entries()) times[index].push(await timeOf(() => call(shop)))
  }
  return times.map((own) => median(own.slice(own.length / 5)))
}
