import t from 'tap'
import { entries } from '#modules/payments/ledger/tables'
import { CARDS } from '../support/cards.js'
import { openShop } from '../support/shop.js'

const LATTE = [{ sku: 'LATTE-12' }]

async function pricedLatte(t, items = LATTE) {
  const shop = await openShop(t)
  const guest = shop.visitor()
  return { shop, guest, priced: await guest.price(items) }
}

t.test('an order is charged, booked, listed and emailed', async (t) => {
  const { shop, guest, priced } = await pricedLatte(t)
  const { orderId, orderToken } = await guest.submit(priced)
  await shop.runJobs()
  const owner = await shop.signInStaff()

  t.equal(orderId, priced.orderId)
  t.match((await owner.get('/sandbox/charges')).json().charges, [{ amount: 517, refunded: 0, status: 'captured' }])
  t.match((await owner.get('/admin/api/orders?storeNumber=101')).json().orders, [
    { orderId, status: 'placed', total: 517 },
  ])
  const booked = (await shop.deps.db.read.select().from(entries)).filter(
    (entry) => entry.postingId === `order:${orderId}`,
  )
  t.same(Object.fromEntries(booked.map((entry) => [entry.account, entry.amountCents])), {
    'processor:sandbox': 517,
    sales: -475,
    'tax:sales': -42,
  })

  const { messages } = (await owner.get('/sandbox/messages?to=SAM@example.com')).json()
  t.equal(messages.length, 1)
  t.match(messages[0].text, new RegExp(`/orders/${orderToken}.*Total: \\$5.17.*Visa ending in 4242`, 's'))
  t.match(await shop.visitor().read(`/orders/${orderToken}`), /Thanks, Sam.*Ready by about 10:10/)
  t.match((await guest.get(`/apiproxy/v1/ordering/pickup-time/${orderId}/101`)).json(), {
    pickupTime: /^2027-07-06T14:10/,
  })
  t.same(await shop.auditProblems(), [])
})

t.test('twenty submits at once, and a late one, pay once', async (t) => {
  const { shop, guest, priced } = await pricedLatte(t)
  const token = await guest.tokenize()
  const answers = await Promise.all(
    Array.from({ length: 20 }, (_, index) => guest.submit(priced, index % 2 ? { token } : {})),
  )
  await shop.passMinutes(60)
  answers.push(await guest.submit(priced, { token }))

  t.same([...new Set(answers.map((answer) => answer.orderId))], [priced.orderId])
  t.same(await shop.charges(), ['captured 517'])
  t.same(await shop.auditProblems(), [])
})

t.test('the same order id with other amounts is a conflict', async (t) => {
  const { shop, guest, priced } = await pricedLatte(t)
  await guest.submit(priced)
  t.match(await guest.submit(priced, { tipAmount: 100 }), { status: 409, error: { code: 'REQUEST_CONFLICT' } })
  t.same(await shop.charges(), ['captured 517'])
})

t.test('after a decline the same order is paid another way', async (t) => {
  const { shop, guest, priced } = await pricedLatte(t)
  t.equal((await guest.submit(priced, { card: CARDS.declined })).error.code, '121048')
  t.equal((await guest.submit(priced, { card: CARDS.expired })).error.code, '121044')
  t.equal((await guest.submit(priced, { token: 'tok_made_up' })).error.code, '121043')
  t.equal((await guest.submit(priced)).orderId, priced.orderId)
  t.same(await shop.charges(), ['declined 517', 'declined 517', 'captured 517'])
})

t.test('when one of two cards is declined, the other is released', async (t) => {
  const { shop, guest, priced } = await pricedLatte(t)
  const tender = async (card, amount) => ({ id: await guest.tokenize(card), tender: 'CREDIT_CARD', amount })
  const tenders = [await tender(CARDS.pays, 400), await tender(CARDS.declined, 117)]
  t.equal((await guest.submit(priced, { tenders })).error.code, '121048')
  t.same(await shop.charges(), ['voided 400', 'declined 117'])
})

t.test("the bank's authentication comes between two submits", async (t) => {
  const { shop, guest, priced } = await pricedLatte(t)
  const token = await guest.tokenize(CARDS.authenticates)
  const { requiresAction } = await guest.submit(priced, { token })
  t.same(await guest.submit(priced, { token }), { requiresAction }, 'a repeat asks again')

  await guest.post(new URL(requiresAction.url).pathname, { answer: 'approve' })
  t.equal((await guest.submit(priced, { token })).orderId, priced.orderId)
  t.same(await shop.charges(), ['captured 517'])
})

t.test('an authentication that is left, or overtaken by another card, is voided', async (t) => {
  const { shop, guest, priced } = await pricedLatte(t)
  await guest.submit(priced, { card: CARDS.authenticates })
  await guest.submit(priced)
  await guest.submit(await guest.price(LATTE), { card: CARDS.authenticates })
  await shop.passMinutes(11)
  await shop.runJobs()
  t.same(await shop.charges(), ['voided 517', 'captured 517', 'voided 517'])
})

t.test('what sells out during authentication is not charged', async (t) => {
  const { shop, guest, priced } = await pricedLatte(t)
  const token = await guest.tokenize(CARDS.authenticates)
  const { requiresAction } = await guest.submit(priced, { token })
  await (await shop.signInStaff()).json('PUT', '/admin/api/stores/101/availability/LATTE-12', { available: false })
  await guest.post(new URL(requiresAction.url).pathname, { answer: 'approve' })

  t.equal((await guest.submit(priced, { token })).error.code, 'ITEMS_UNAVAILABLE')
  t.same(await shop.charges(), ['voided 517'])
})

t.test('a submit that differs from its price is refused, and charges nothing', async (t) => {
  const { shop, guest, priced } = await pricedLatte(t)
  const codeOf = async (...submit) => (await guest.submit(...submit)).error.code
  const stranger = shop.visitor()
  await stranger.price(LATTE)

  t.equal((await stranger.submit(priced)).error.code, 'QUOTE_NOT_FOUND')
  t.equal(await codeOf(priced, { storeNumber: '102' }), 'QUOTE_NOT_FOUND')
  t.equal(await codeOf({ ...priced, summary: { price: 516 } }), 'TENDER_MISMATCH')
  t.equal(await codeOf(priced, { tenders: [] }), 'NO_PAYMENT_METHOD')
  t.equal(await codeOf(priced, { tipAmount: 100 }), 'TIP_NOT_ALLOWED')

  const token = await guest.tokenize()
  await shop.passMinutes(5.1)
  t.equal(await codeOf(priced), 'PRICE_EXPIRED')
  t.equal(await codeOf(await guest.price(LATTE), { token }), 'PAYMENT_TOKEN_EXPIRED')

  const again = await guest.price(LATTE)
  await (await shop.signInStaff()).post('/admin/board/101/availability', { sku: 'LATTE-12', price: '4.50' })
  t.equal(await codeOf(again), 'PRICE_CHANGED', 'even when it fell')
  t.same(await shop.charges(), [])
})

t.test('a tip comes on top, where every tender may tip', async (t) => {
  const { shop, guest, priced } = await pricedLatte(t)
  await shop.set({ tipsOnAllTenders: true })
  await guest.submit(priced, { tipAmount: 200 })
  t.same(await shop.charges(), ['captured 717'])
  t.same(await shop.auditProblems(), [])
})

t.test('a store that closes at 18:00 refuses an order at 17:55', async (t) => {
  const shop = await openShop(t)
  const guest = shop.visitor()
  const there = { storeNumber: 'six' }
  await shop.addStore({ ...there, hours: '07:00-18:00' })

  await shop.setClock('2027-07-06T17:49:00-04:00')
  const priced = await guest.price(LATTE, there)
  await shop.setClock('2027-07-06T17:53:00-04:00')
  t.equal((await guest.submit(priced)).error.code, 'STORE_CLOSED')
  await shop.setClock('2027-07-06T17:55:00-04:00')
  t.equal((await guest.price(LATTE, there)).error.code, 'STORE_CLOSED')
  t.same(await shop.charges(), [])
})

t.test("Friday's night runs into Saturday, and no other does", async (t) => {
  const shop = await openShop(t)
  await shop.addStore({ storeNumber: 'night', hours: 'Fr 18:00-02:00' })
  const errorAt = async (time) => {
    await shop.setClock(`2027-07-${time}:00-04:00`)
    return (await shop.visitor().price(LATTE, { storeNumber: 'night' })).error?.code
  }
  t.same(
    [await errorAt('10T01:00'), await errorAt('10T02:00'), await errorAt('09T01:00')],
    [undefined, 'STORE_CLOSED', 'STORE_CLOSED'],
  )
})

t.test("without a script, a guest's button says that the tip comes on top", async (t) => {
  const shop = await openShop(t)
  await shop.set({ tipsOnAllTenders: true })
  const guest = shop.visitor()
  await guest.chooseStore()
  await guest.addLatte()
  t.match((await guest.get('/menu/cart/guest/checkout')).body, /\$5\.17<span class="without-script">.{0,10}\+ tip/)
})
