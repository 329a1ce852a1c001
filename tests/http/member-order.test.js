import t from 'tap'
import { codeOf, importCards, joinWithCards, openCardShop, refund, subjectsFor } from '../support/cardholder.js'
import { CARDS } from '../support/cards.js'
import { hiddenFieldsOf, textOf } from '../support/visitor.js'

const CHECKOUT = '/menu/cart/checkout'

const shop = await openCardShop(t)
const staff = await shop.signInStaff()
await shop.addStore({ storeNumber: 'EIGHT', taxRates: [{ name: '', ppm: 80_000 }] })
t.afterEach(async (t) => t.parent.same(await shop.auditProblems(), [], 'the books agree'))

async function lastCharge() {
  await shop.runJobs()
  return (await shop.deps.sandbox.processor.listCharges())[0]
}

/** A $5.17 latte in the cart, and the checkout's hidden fields. */
async function checkoutWithLatte({ visitor }, query = '') {
  await visitor.chooseStore()
  await visitor.addLatte()
  const page = await visitor.get(CHECKOUT + query)
  return { form: hiddenFieldsOf(page.body), text: textOf(page) }
}

t.test('$10.00 and 8% tax leave $14.20 of a $25.00 card', async (t) => {
  const [ada, cardId] = await joinWithCards(shop, 2500)
  const priced = await ada.price(10, 'EIGHT')
  const placed = await ada.submit(priced, cardId)

  t.match(priced.summary.lineItems[1], { key: 'tax', amount: 80 })
  t.same(await ada.submit(priced, cardId), placed, 'a repeat is the same order')
  t.equal((await ada.submit(priced, ada.methodId)).status, 409)
  t.same(await ada.balances(), [1420])
  t.match(await ada.visitor.operation('previousOrders', {}), [
    { pricing: { transaction: { orderId: placed.orderId } } },
  ])
})

t.test('$8.00 from a card of $5.00, then one of $10.00, leaves $0.00 and $7.00', async (t) => {
  const [ada, first, second] = await joinWithCards(shop, 500, 1000)
  t.equal((await ada.order(8, first)).error.code, 'INSUFFICIENT_BALANCE')
  t.equal((await ada.order(8, { [first]: 500, [second]: 299 })).error.code, 'TENDER_MISMATCH')
  t.ok((await ada.order(8, { [first]: 500, [second]: 300 })).orderToken)
  t.same(await ada.balances(), [0, 700])
})

t.test('card money is held while the bank thinks, and comes back when it says no or nothing', async (t) => {
  const [ada, cardId] = await joinWithCards(shop, 500)
  const priced = await ada.price(8)
  const declined = await ada.submit(priced, { [cardId]: 500, [await ada.saveBankCard(CARDS.declined)]: 300 })
  t.same([declined.error.code, await ada.balances()], ['121048', [500]])

  const asked = await ada.submit(priced, { [cardId]: 500, [await ada.saveBankCard(CARDS.authenticates)]: 300 })
  t.ok(asked.requiresAction.url)
  t.same([await ada.balances(), await shop.auditProblems()], [[0], []])
  t.match(await ada.visitor.read(`/account/cards/${cardId}`), /Held for an order .* -\$5\.00/)

  await ada.call('POST', `/${cardId}/report-lost`)
  await shop.passMinutes(11)
  t.match(await lastCharge(), { amount: 300, status: 'voided' })
  t.same(await ada.balances(), [500], 'on the card that replaced it')
})

t.test('a reload and its order stand or fall together', async (t) => {
  const [ada, cardId] = await joinWithCards(shop, 300)
  const priced = await ada.price(8)
  const withReload = (amount, paymentInstrumentId = ada.methodId) =>
    ada.submit(priced, cardId, { tipAmount: 100, reload: { amount, paymentInstrumentId } })

  t.equal((await withReload(599)).error.code, 'INSUFFICIENT_BALANCE')
  t.equal((await withReload(0)).error.code, '121036')
  t.equal((await withReload(1000, await ada.saveBankCard(CARDS.declined))).error.code, '121048')
  t.same(await ada.balances(), [300])

  const { orderId } = await withReload(1000)
  t.same(await ada.balances(), [400])
  t.match(await ada.visitor.read(`/account/cards/${cardId}`), /Order .* -\$9\.00 Reload .* \+\$10\.00/)

  await refund(staff, orderId)
  t.same(await ada.balances(), [1300], 'the card paid, so the card is refunded')
  t.match(await lastCharge(), { amount: 1000, status: 'captured', refunded: 0 })
})

t.test('a store may take only our cards, and only in its own currency', async (t) => {
  await shop.addStore({ storeNumber: 'KIOSK', cardsOnly: true })
  await importCards(shop, 'card_number,pin,balance,currency\n6444000000000001,11112222,20,CAD')
  const [ada, cardId] = await joinWithCards(shop, 500)
  const canadian = (await ada.call('POST', '', { cardNumber: '6444000000000001', pin: '11112222' })).json().cardId
  const atKiosk = async (paying) => (await ada.order(1, paying, { storeNumber: 'KIOSK' })).error?.code

  t.same(
    [await atKiosk(ada.methodId), await atKiosk(canadian), await atKiosk(cardId)],
    ['CARDS_ONLY', '121033', undefined],
  )
  t.equal(codeOf(await ada.transfer(canadian, cardId, 100)), '121033')

  const guest = shop.visitor()
  await guest.chooseStore('KIOSK')
  await guest.addLatte()
  t.match(await guest.read(CHECKOUT), 'This store only accepts Demitasse Cards')
})

t.test('a tip goes on a card, and can change for two hours', async (t) => {
  const [ada, cardId] = await joinWithCards(shop, 1300)
  t.equal((await ada.order(8, ada.methodId, { tipAmount: 200 })).error.code, 'TIP_NOT_ALLOWED')
  t.equal(codeOf(await ada.tip((await ada.order(1, ada.methodId)).orderId, 100)), 'TIP_CLOSED')

  const { orderId } = await ada.order(8, cardId, { tipAmount: 200 })
  t.match(await ada.visitor.read(`/account/history/${orderId}`), 'Tip $2.00 Total $10.00')
  t.equal(codeOf(await ada.tip(orderId, 501)), 'INSUFFICIENT_BALANCE')
  await Promise.all([ada.tip(orderId, 300), ada.tip(orderId, 300)])
  t.same(await ada.balances(), [200])
  await ada.visitor.post(`/account/history/${orderId}/tip`, { tip: '0.5' })
  t.same(await ada.balances(), [450])

  const refunded = await ada.order(2, cardId, { tipAmount: 100 })
  await refund(staff, refunded.orderId, { amount: 250 })
  t.equal(codeOf(await ada.tip(refunded.orderId, 0)), 'TIP_CLOSED', 'or a refunded tip would come back twice')

  await shop.passMinutes(121)
  t.equal(codeOf(await ada.tip(orderId, 0)), 'TIP_CLOSED')
  t.equal((await refund(staff, orderId)).json().amount, 850)
})

t.test('checkout places one order however often it is pressed, and lands on previous orders', async (t) => {
  const [ada] = await joinWithCards(shop, 1000)
  const { form } = await checkoutWithLatte(ada, '?tip=100')
  const [first, second] = await Promise.all([1, 2].map(() => ada.visitor.post(CHECKOUT, { ...form, tip: '100' })))

  t.same([first.headers.location, second.headers.location], ['/menu/previous', '/menu/previous'])
  t.match(await ada.visitor.read('/menu/previous'), /Latte .* \$6\.17 .* Order placed/)
  t.same(await ada.balances(), [383])
})

t.test('without a script, a tip or a reload that the button did not name is shown before it is charged', async (t) => {
  const [ada] = await joinWithCards(shop, 1000)
  const { form } = await checkoutWithLatte(ada)
  const again = await ada.visitor.follow(ada.visitor.post(CHECKOUT, { ...form, tip: '200' }))
  t.match(textOf(again), /Place order ?\$7\.17/)
  t.match(textOf(again), 'Not ordered yet')
  t.same(await ada.balances(), [1000])
  await ada.visitor.post(CHECKOUT, { ...hiddenFieldsOf(again.body), tip: '200' })
  t.same(await ada.balances(), [283])

  const short = await checkoutWithLatte(ada)
  t.match(short.text, 'Reload $25.00 and order')
  const larger = ada.visitor.post(CHECKOUT, { ...short.form, remedy: 'reload', reload: '5000', source: ada.methodId })
  t.match(textOf(await ada.visitor.follow(larger)), 'Reload $50.00 and order')
  t.same(await ada.balances(), [283])
})

t.test('checkout offers the reloads that cover a shortfall, or a split, and explains a refusal', async (t) => {
  await shop.set({ svcLoadOptions: [200, 500, 1000] })
  const [ada] = await joinWithCards(shop, 200)
  const { form, text } = await checkoutWithLatte(ada, '?tip=100')
  const send = (fields) => ada.visitor.post(CHECKOUT, { ...form, tip: '100', ...fields })
  t.match(text, /too low .* Reload amount \$5 \$10 Reload from .* Reload \$10\.00 and order/)
  t.match(await ada.visitor.read(`${CHECKOUT}?tip=100&pay=${ada.methodId}`), 'Your tip has been removed')

  const detour = await send({ remedy: 'reload', reload: '500', source: 'add-payment' })
  t.match(decodeURIComponent(detour.headers.location), /^\/account\/payment-method\?returnUrl=.*tip=100.*reload=500/)
  const declined = send({ remedy: 'split', rest: await ada.saveBankCard(CARDS.declined) })
  t.match(textOf(await ada.visitor.follow(declined)), /Your card was declined.* Pay the other \$4\.17 with/)

  await send({ remedy: 'split', rest: ada.methodId })
  t.same(await ada.balances(), [0])
  t.match(await lastCharge(), { amount: 417, status: 'captured' })

  await shop.set({ svcLoadOptions: [200] })
  const again = await checkoutWithLatte(ada)
  t.match(again.text, 'Reload $5.17 and order')
  await shop.passMinutes(6)
  const late = ada.visitor.post(CHECKOUT, { ...again.form, reload: '517', source: ada.methodId })
  t.match(textOf(await ada.visitor.follow(late)), /a little stale.* Refresh/)
})

t.test('a $20.00 card pays $6.00, and the refund is sent twice', async (t) => {
  const [ada, cardId] = await joinWithCards(shop, 2000)
  const { orderId } = await ada.order(6, cardId)
  const twice = await Promise.all([1, 2].map(() => refund(staff, orderId, { requestId: 'once' })))

  t.same(twice[0].json(), twice[1].json())
  t.equal((await refund(staff, orderId, { requestId: 'once', amount: 1 })).statusCode, 409)
  t.equal(codeOf(await refund(staff, orderId)), 'NOTHING_TO_REFUND')
  t.same(await ada.balances(), [2000])
  t.equal((await subjectsFor(shop, ada.email)).filter((subject) => subject.includes('refunded')).length, 1)
})

t.test('$4.95 at 8.875% is 539 cents in the order, the charge and a full refund', async (t) => {
  await shop.addItem('MUFFIN', 495)
  const { orderId } = await shop.visitor().order([{ sku: 'MUFFIN' }])
  t.equal((await refund(await shop.signInStaff('barista'), orderId)).statusCode, 403)
  t.equal((await refund(staff, orderId, { amuont: 100 })).statusCode, 400)

  t.equal((await refund(staff, orderId)).json().amount, 539)
  t.match(await lastCharge(), { amount: 539, refunded: 539 })
  t.match((await staff.get('/admin/api/orders?storeNumber=101')).json().orders[0], { total: 539, status: 'cancelled' })
})

t.test('parts of a refund add up to the order, and no tender gets more than it paid', async (t) => {
  const [ada, cardId] = await joinWithCards(shop, 50_000)
  const items = [{ sku: 'MUFFIN', quantity: 3 }, { sku: 'DOLLAR' }]
  const { orderId } = await ada.order(
    items,
    { [ada.methodId]: 1000, [cardId]: 726 },
    { storeNumber: '101', tipAmount: 50 },
  )
  await ada.reload(cardId, 776)
  const give = async (part) => {
    const { amount, error } = (await refund(staff, orderId, part)).json()
    return amount ?? error.code
  }

  t.equal(await give({ lines: [{ sku: 'MUFFIN', quantity: 1 }] }), 539)
  t.equal(await give({ lines: [{ sku: 'MUFFIN', quantity: 3 }] }), 'REFUND_TOO_LARGE')
  t.equal(await give({ lines: [{ position: 1 }] }), 109)
  t.same([await give({ lines: [] }), await give({ amount: 0 })], ['INVALID_REFUND', 'INVALID_REFUND'])
  t.same([await give({ amount: 1129 }), await give({ amount: 333 })], ['REFUND_TOO_LARGE', 333])

  const { requestId } = hiddenFieldsOf((await staff.get(`/admin/orders/${orderId}`)).body)
  const form = { requestId }
  t.match(
    textOf(await staff.post(`/admin/orders/${orderId}`, { ...form, scope: 'amount', amount: 'x' })),
    'enter an amount',
  )
  await staff.post(`/admin/orders/${orderId}`, { ...form, scope: 'all' })
  t.same(await ada.balances(), [50_776], 'a refund may pass the cap')
  await shop.runJobs()
  t.match((await shop.deps.sandbox.processor.listCharges())[1], { amount: 1000, refunded: 1000 })
  t.match(await staff.read(`/admin/orders?q=${orderId.slice(-4).toUpperCase()}`), /Ada .* Cancelled \$17\.76/)
})

t.test('a member or a guest cancels until a barista starts', async (t) => {
  const [ada, cardId] = await joinWithCards(shop, 1000)
  const cancel = ({ orderToken }) => ada.visitor.operation('cancelOrder', { orderToken })
  const [early, late] = [await ada.order(2, cardId), await ada.order(3, cardId)]
  await staff.json('PUT', `/admin/api/orders/${late.orderId}/status`, { status: 'preparing' })

  t.same(await Promise.all([cancel(early), cancel(early)]), [{ status: 'cancelled' }, { status: 'cancelled' }])
  t.equal((await cancel(late)).error.code, 'TOO_LATE_TO_CANCEL')
  t.same(await ada.balances(), [700])
  t.match(await ada.visitor.read('/account/history'), 'Cancelled · $2.00 refunded')

  const guest = shop.visitor()
  const { orderToken } = await guest.order()
  const page = await guest.follow(guest.post(`/orders/${orderToken}/cancel`))
  t.match(textOf(page), /was cancelled.* Refunded to Visa ending in 4242 -\$5\.17/)
  t.match(await lastCharge(), { amount: 517, refunded: 517 })
  t.equal((await guest.post('/orders/nothing/cancel')).statusCode, 404)
})
