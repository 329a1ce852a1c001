import assert from 'node:assert/strict'
import fc from 'fast-check'
import t from 'tap'
import { sum } from '#model/money'
import { joinWithCards, openCardShop, refund } from '../support/cardholder.js'
import { CARDS } from '../support/cards.js'
import { exportOf } from '../support/imports.js'

// To search further: SIMULATION_SEED=7 SIMULATION_RUNS=200 npx tap tests/domain/card-simulation.test.js
const seed = Number(process.env.SIMULATION_SEED ?? 20_270_706)
const numRuns = Number(process.env.SIMULATION_RUNS ?? 8)

const shop = await openCardShop(t)
const staff = await shop.signInStaff()
const { processor } = shop.deps.sandbox
await shop.addStore({
  storeNumber: 'TAXED',
  taxRates: [
    { name: 'State', ppm: 40_000 },
    { name: 'City', ppm: 48_750 },
  ],
})

/** What befalls the provider's next calls, in order. */
let faults = []
for (const name of ['authorize', 'capture', 'void', 'refund']) {
  const call = processor[name]
  processor[name] = async (request) => {
    const fault = faults.shift()
    if (fault === 'unheard') throw new Error('timed out before the provider heard')
    if (fault === 'twice') await call(request)
    const answer = await call(request)
    if (fault === 'unanswered') throw new Error('timed out after the provider acted')
    return answer
  }
}

const action = fc.record({
  kind: fc.constantFrom(
    'reload',
    'reload',
    'order',
    'order',
    'split',
    'reloadAndOrder',
    'transfer',
    'tip',
    'refund',
    'refundLine',
    'cancel',
    'lose',
    'jobs',
  ),
  card: fc.nat(1),
  bank: fc.constantFrom('pays', 'pays', 'pays', 'declined', 'authenticates'),
  cents: fc.integer({ min: 50, max: 3000 }),
  pick: fc.nat(20),
})
const story = fc.record({
  /** The actions of one burst happen at once. */
  bursts: fc.array(fc.array(action, { minLength: 1, maxLength: 3 }), { minLength: 8, maxLength: 16 }),
  faults: fc.array(fc.constantFrom(null, null, 'unheard', 'unanswered', 'twice'), { minLength: 10, maxLength: 40 }),
})

async function act({ ada, cardIds, banks, orders }, { kind, card, bank, cents, pick }) {
  const cardId = cardIds[card]
  const paymentInstrumentId = banks[bank]
  const { orderId = 'none', orderToken = 'none' } = orders[pick % orders.length] ?? {}
  const buy = async (paying, input) => {
    const priced = await ada.price(1 + (pick % 7), 'TAXED')
    const placed = await ada.submit(priced, paying(priced.summary.price), input)
    if (placed.orderToken) orders.push(placed)
    return placed
  }
  const acts = {
    reload: () => ada.reload(cardId, cents, { paymentInstrumentId }),
    order: () => buy(() => cardId, { tipAmount: cents % 150 }),
    split: () => buy((price) => ({ [cardId]: cents % price, [paymentInstrumentId]: price - (cents % price) })),
    reloadAndOrder: () => buy(() => cardId, { reload: { amount: cents, paymentInstrumentId } }),
    transfer: () => ada.transfer(cardId, cardIds[1 - card], cents % 700),
    tip: () => ada.tip(orderId, cents % 300),
    refund: () => refund(staff, orderId, pick % 3 ? { amount: cents % 400 } : {}),
    refundLine: () => refund(staff, orderId, { lines: [{ position: 0, quantity: 1 }] }),
    cancel: () => ada.visitor.operation('cancelOrder', { orderToken }),
    jobs: () => shop.passMinutes(1).then(() => shop.runJobs()),
    async lose() {
      cardIds[card] = (await ada.call('POST', `/${cardId}/report-lost`)).json().cardId ?? cardIds[card]
    },
  }
  const answer = await acts[kind]()
  assert.notEqual(answer?.statusCode ?? answer?.status, 500, `${kind} crashed`)
}

/** By the processor's own count, which knows nothing of our books. */
async function keptByProcessor() {
  const captured = (await processor.listCharges()).filter(({ status }) => status === 'captured')
  return sum(captured.map(({ amount, refunded }) => amount - refunded))
}

t.test('whatever the provider does, every cent paid is on a card or in an order', { timeout: 600_000 }, async (t) => {
  const property = fc.asyncProperty(story, async (told) => {
    const keptBefore = await keptByProcessor()
    const [ada, ...cardIds] = await joinWithCards(shop, 1500, 300)
    const banks = { pays: ada.methodId }
    for (const name of ['declined', 'authenticates']) banks[name] = await ada.saveBankCard(CARDS[name])
    await ada.autoReload(cardIds[0], { amount: 500, triggerAmount: 500 })
    await ada.price(1)

    faults = [...told.faults]
    const world = { ada, cardIds, banks, orders: [] }
    for (const burst of told.bursts) await Promise.all(burst.map((each) => act(world, each)))
    assert.deepEqual(await shop.auditProblems(), [], 'with purchases still under way')

    faults = []
    for (const minutes of [11, 61]) await shop.passMinutes(minutes).then(() => shop.runJobs())
    assert.deepEqual(await shop.auditProblems(), [])

    const orders = (await exportOf(shop.deps, 'orders')).rows.filter(({ email }) => email === ada.email)
    const spent = sum(orders.map(({ total, refunded }) => Math.round((total - refunded) * 100)))
    assert.equal(sum(await ada.balances()) + spent, (await keptByProcessor()) - keptBefore)
  })
  await t.resolves(fc.assert(property, { seed, numRuns, endOnFailure: true }))
})
