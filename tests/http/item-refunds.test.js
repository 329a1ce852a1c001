import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import { eq } from 'drizzle-orm'
import fc from 'fast-check'
import t from 'tap'
import { sum } from '#model/money'
import { adjustStars } from '#modules/loyalty'
import { orderRefunds } from '#modules/sales/orders/tables'
import { codeOf, joinWithCards, openCardShop, refund } from '../support/cardholder.js'
import { textOf } from '../support/visitor.js'

// To search further: SIMULATION_SEED=7 SIMULATION_RUNS=300 node tests/http/item-refunds.test.js
const seed = Number(process.env.SIMULATION_SEED ?? 20_270_706)
const numRuns = Number(process.env.SIMULATION_RUNS ?? 25)

const PRICES = { FIVE: 500, ODD: 333, DEAR: 2599 }
const REWARD = 'STARS_400'
const REWARD_LIMIT_CENTS = 2000

const shop = await openCardShop(t)
const owner = await shop.signInStaff()
for (const [sku, cents] of Object.entries(PRICES)) await shop.addItem(sku, cents)
await shop.set({ queueLimitItems: 0 })
for (const [kind, fields] of [
  ['percent', { code: 'TENTH', percent: '10' }],
  ['item', { code: 'ONE-FREE' }],
]) {
  const made = await owner.post(`/admin/offers/new/${kind}`, {
    title: fields.code,
    reach: 'code',
    isOn: 'on',
    ...fields,
  })
  assert.equal(made.statusCode, 303)
}
t.afterEach(async () => assert.deepEqual(await shop.auditProblems(), []))

async function memberWith(stars, ...balances) {
  const joined = await joinWithCards(shop, ...balances)
  const grant = { id: randomUUID(), memberId: joined[0].visitor.member.id, stars, reason: 'Test' }
  await shop.deps.db.tx((tx) => adjustStars(shop.deps, tx, grant))
  return joined
}

/** 2 × $5.00, one of them for Stars. */
async function orderPair() {
  const [ada] = await memberWith(400)
  const { orderId } = await ada.order([{ sku: 'FIVE', quantity: 2 }], ada.methodId, { codes: [REWARD] })
  return { ada, orderId, path: `/admin/orders/${orderId}` }
}

const refundUnit = async (orderId, line) =>
  (await refund(owner, orderId, { lines: [{ position: 0, quantity: 1, ...line }] })).json().amount

t.test('the unit that was paid for gives back its price, and the other its Stars', async (t) => {
  const { ada, orderId } = await orderPair()
  t.same([await refundUnit(orderId), await ada.stars()], [500, 0])
  t.match(await owner.read('/admin/board/T'), 'FIVE Refunded, and taken off this ticket: FIVE', 'one is left')
  t.match(await ada.visitor.read(`/account/history/${orderId}`), /-\$5\.00 Refunded items: FIVE/)
  t.equal(codeOf(await refund(owner, orderId, { lines: [{ sku: 'FIVE', offerCode: null }] })), 'NOTHING_TO_REFUND')
  t.same([await refundUnit(orderId), await ada.stars()], [0, 400])

  const other = await orderPair()
  t.same([await refundUnit(other.orderId, { offerCode: REWARD }), await other.ada.stars()], [0, 405])
  t.same([await refundUnit(other.orderId), await other.ada.stars()], [500, 400])
})

t.test('an item coupon stays with its unit', async (t) => {
  const [ada] = await joinWithCards(shop)
  const { orderId } = await ada.order([{ sku: 'FIVE', quantity: 3 }], ada.methodId, { codes: ['ONE-FREE'] })
  t.same([await refundUnit(orderId), await refundUnit(orderId, { offerCode: 'ONE-FREE' })], [500, 0])
  t.equal(codeOf(await refund(owner, orderId, { lines: [{ sku: 'FIVE', offerCode: 'NONE' }] })), 'INVALID_REFUND')
})

t.test('the console names the amount before and after, and refunds no other', async (t) => {
  const { ada, path } = await orderPair()
  const send = (fields) => owner.follow(owner.post(path, { requestId: randomUUID(), scope: 'lines', ...fields }))
  t.match(await owner.read(path), /\$5\.00 each.*FIVE · .* Gives back 400 Stars/)
  t.match(await owner.read(`${path}?quantity=1&discounted=0`), 'Refund these items ($5.00 and 400 Stars)')

  const unseen = textOf(await send({ quantity: 1, shownAmount: 0 }))
  t.match(unseen, /Nothing has been refunded yet.*Refund these items \(\$5\.00\)/)
  await send({ scope: 'amount', amount: '1.50' })
  t.match(textOf(await send({ quantity: 1, shownAmount: 500 })), /\$1\.50 less than these items cost.*\(\$3\.50\)/)
  t.match(textOf(await send({ scope: 'all', shownAmount: 500 })), 'Nothing has been refunded yet')

  t.match(textOf(await send({ quantity: 1, shownAmount: 350 })), /Refund everything \(400 Stars\).*Refunded \$3\.50\./)
  const after = textOf(await send({ quantity: 0, discounted: 0, shownAmount: 0 }))
  const when = String.raw`Jul 6, 2027, 10:\d\d.AM · \w[\w ]*`
  t.match(after, new RegExp(String.raw`By amount \$1\.50 ${when} FIVE \$3\.50 ${when} FIVE 400 Stars ${when}`))
  t.notMatch(after, 'Former staff')
  t.equal(await ada.stars(), 400)
})

t.test("a customer's cancellation and a provider's refund name their authors", async (t) => {
  const { orderId, orderToken } = await shop.visitor().order()
  const [charge] = (await owner.get('/sandbox/charges')).json().charges.filter(({ amount }) => amount === 517)
  await owner.json('POST', `/sandbox/charges/${charge.id}/refund`, { amount: 100 })
  await shop.runJobs()
  await shop.visitor().post(`/orders/${orderToken}/cancel`)
  t.match(await owner.read(`/admin/orders/${orderId}`), /\$1\.00 .* provider's dashboard Latte \$4\.17 .* The customer/)
})

t.test('the last item of a waiting order takes the tip along, and that of a collected one leaves it', async (t) => {
  const [ada, cardId] = await joinWithCards(shop, 2000)
  const order = async () => (await ada.order([{ sku: 'FIVE' }], cardId, { tipAmount: 100 })).orderId
  const [waiting, collected] = [await order(), await order()]
  for (const status of ['ready', 'picked_up']) await owner.post('/admin/board/T', { orderId: collected, status })
  t.match(
    await owner.read(`/admin/orders/${waiting}?quantity=1`),
    /cancels the order and includes the tip.*\(\$6\.00\)/,
  )
  t.same([await refundUnit(waiting), await refundUnit(collected)], [600, 500])
})

t.test('a line that was partly refunded at its average price still adds up', async (t) => {
  const { ada, orderId } = await orderPair()
  await refund(owner, orderId, { amount: 250 })
  const averaged = { quantities: [1], discountedUnits: null }
  await shop.deps.db.tx((tx) => tx.update(orderRefunds).set(averaged).where(eq(orderRefunds.orderId, orderId)))
  await owner.post('/admin/board/T', { orderId, status: 'ready' })
  await owner.post('/admin/board/T', { orderId, status: 'picked_up' })
  t.same([await refundUnit(orderId), await ada.stars()], [250, 400])
})

t.test('a tip comes from the card that replaced the one that paid', async (t) => {
  const [ada, cardId] = await joinWithCards(shop, 2000)
  const { orderId } = await ada.order(5, cardId)
  await ada.call('POST', `/${cardId}/report-lost`)
  t.same([(await ada.tip(orderId, 200)).statusCode, await ada.balances()], [200, [1300]])
  await refund(owner, orderId)
  t.same(await ada.balances(), [2000])
})

const sale = fc.record({
  quantities: fc.tuple(fc.integer({ min: 1, max: 3 }), fc.nat(3), fc.nat(2)),
  rewards: fc.nat(3),
  coupon: fc.constantFrom(null, 'TENTH'),
  store: fc.constantFrom({ storeNumber: 'T', tax: 1 }, { storeNumber: '101', tax: 1.08875 }),
  turns: fc.array(fc.nat(100), { minLength: 8, maxLength: 8 }),
  firstCents: fc.constantFrom(0, 0, 1, 77),
})

/** Each unit by itself, dearest first, which is the order in which rewards take them. */
function unitsOf({ quantities, rewards }) {
  return Object.entries(PRICES)
    .flatMap(([sku, cents], index) => Array.from({ length: quantities[index] }, () => ({ sku, cents })))
    .sort((a, b) => b.cents - a.cents)
    .map(({ sku, cents }, index) =>
      index < rewards
        ? { sku, cents: Math.max(0, cents - REWARD_LIMIT_CENTS), offerCode: REWARD }
        : { sku, cents, offerCode: null },
    )
}

t.test(
  'units go back in any order at what each cost, and money and Stars end exact',
  { timeout: 600_000 },
  async (t) => {
    const START = { stars: 2000, cents: 20_000 }
    const [ada, cardId] = await memberWith(START.stars, START.cents)
    const returned = async (orderId) => (await owner.read(`/admin/orders/${orderId}`)).split('Refunds so far')[1] ?? ''

    async function play(wanted) {
      const { quantities, coupon, store, turns, firstCents } = wanted
      const units = unitsOf(wanted)
      const items = Object.keys(PRICES).map((sku, index) => ({ sku, quantity: quantities[index] }))
      const codes = [...units.flatMap(({ offerCode }) => offerCode ?? []), ...(coupon ? [coupon] : [])]
      const ordered = items.filter(({ quantity }) => quantity > 0)
      const priced = await ada.price(ordered, store.storeNumber, codes)
      const { orderId, error } = await ada.submit(priced, cardId)
      assert.ifError(error)
      for (const status of ['ready', 'picked_up'])
        await owner.json('PUT', `/admin/api/orders/${orderId}/status`, { status })

      const amounts = []
      const isPartlyRefunded = firstCents > 0 && priced.summary.price > firstCents
      if (isPartlyRefunded) amounts.push((await refund(owner, orderId, { amount: firstCents })).json().amount)
      for (const turn of turns.slice(0, units.length)) {
        const [{ cents, ...unit }] = units.splice(turn % units.length, 1)
        const starsBefore = await ada.stars()
        const { amount } = (await refund(owner, orderId, { lines: [{ ...unit, quantity: 1 }] })).json()
        const shortCents = cents * (coupon ? 0.9 : 1) * store.tax - amount
        assert.ok(shortCents > -4 && shortCents < 4 + firstCents, `${amount} for a unit of ${cents}`)
        // No unit earned 100 Stars, so the balance rises only when a reward comes back.
        assert.equal((await ada.stars()) > starsBefore, unit.offerCode !== null)
        amounts.push(amount)
      }
      assert.equal(sum(amounts), priced.summary.price)
      assert.deepEqual({ stars: await ada.stars(), cents: (await ada.balances())[0] }, START)
      assert.match(await returned(orderId), /nothing left to refund/)
    }
    await t.resolves(fc.assert(fc.asyncProperty(sale, play), { seed, numRuns }))
  },
)

t.test('a charged-back order gives no money for a unit', async (t) => {
  const [ada] = await memberWith(400)
  const { orderId } = await ada.order([{ sku: 'ODD', quantity: 2 }], ada.methodId, { codes: [REWARD] })
  const charge = (await owner.get('/sandbox/charges')).json().charges.find(({ amount }) => amount === 333)
  await owner.json('POST', `/sandbox/charges/${charge.id}/dispute`, { status: 'open' })
  await shop.runJobs()
  t.equal(codeOf(await refund(owner, orderId, { lines: [{ position: 0, quantity: 1 }] })), 'PAYMENT_DISPUTED')
  t.same([await refundUnit(orderId, { offerCode: REWARD }), await ada.stars()], [0, 400])

  await owner.json('POST', `/sandbox/charges/${charge.id}/dispute`, { status: 'won' })
  await shop.runJobs()
  t.same([await refundUnit(orderId), await ada.stars()], [333, 400])
})
