import t from 'tap'
import { sum } from '#model/money'
import { openShop } from '../support/shop.js'

const shop = await openShop(t)
const guest = shop.visitor()

const latte = (...childItems) => ({ sku: 'LATTE-12', childItems })
const unitPrice = async (item, where) => (await guest.price([item], where)).cart.items[0].unitPrice
const errorOf = async (items, where) => (await guest.price(items, where)).error
const amounts = ({ summary }) => [...summary.lineItems.map((line) => line.amount), summary.price]

t.test('an order is priced with tax, for five minutes', async (t) => {
  const priced = await guest.price([latte()])
  t.match(priced, { orderId: String, expiresIn: 300, cart: { offers: [] } })
  t.same(priced.summary.lineItems, [
    { key: 'subtotal', label: 'Subtotal', amount: 475 },
    { key: 'tax', label: 'Tax', amount: 42 },
  ])
  t.equal(priced.summary.price, 517)
})

t.test('$4.95 at 8.875% is 539 cents in the order and the charge', async (t) => {
  await shop.addItem('BUN', 495)
  await guest.order([{ sku: 'BUN' }])
  const { orders } = (await (await shop.signInStaff()).get('/admin/api/orders?storeNumber=101')).json()
  t.equal(orders[0].total, 539)
  t.equal((await shop.charges()).at(-1), 'captured 539')
})

t.test('$10.00 at 8% has $0.80 of tax', async (t) => {
  await shop.addStore({ storeNumber: 'eight', taxRates: [{ ppm: 80_000 }] })
  await shop.addItem('TEN', 1000)
  t.same(amounts(await guest.price([{ sku: 'TEN' }], { storeNumber: 'eight' })), [1000, 80, 1080])
})

t.test("California's prices include tax, and Québec's two rates are apart", async (t) => {
  await shop.addItem('FIVE', 500)
  await shop.addStore({ storeNumber: 'sf', region: 'CA', taxRates: [{ ppm: 86_250 }] })
  const taxRates = [
    { name: 'GST', ppm: 50_000 },
    { name: 'QST', ppm: 99_750 },
  ]
  await shop.addStore({ storeNumber: 'mtl', country: 'CA', region: 'QC', taxRates })

  t.same(amounts(await guest.price([{ sku: 'FIVE' }], { storeNumber: 'sf' })), [460, 40, 500])
  const { summary } = await guest.price([{ sku: 'FIVE' }], { storeNumber: 'mtl' })
  t.match(summary, { price: 575, currency: 'CAD' })
  t.same(summary.lineItems[1].rates, [
    { label: 'GST (5%)', amount: 25 },
    { label: 'QST (9.975%)', amount: 50 },
  ])
})

t.test("an option's price depends on the size", async (t) => {
  t.equal(await unitPrice(latte({ sku: 'OAT' })), 545)
  t.equal(await unitPrice({ sku: 'LATTE-16', childItems: [{ sku: 'OAT' }] }), 525 + 90)
})

t.test('two lattes each carry only their own extra', async (t) => {
  const extras = {
    code: 'extras',
    name: 'Extras',
    options: [
      { sku: 'X-OAT', name: 'Oat', priceCents: 70 },
      { sku: 'X-SHOT', name: 'Shot', priceCents: 100 },
    ],
  }
  await shop.addItem('PLAIN', 400, { optionGroups: [extras] })
  const priced = await guest.price(['X-OAT', 'X-SHOT'].map((sku) => ({ sku: 'PLAIN', childItems: [{ sku }] })))
  t.same(
    priced.cart.items.map((item) => item.price),
    [470, 500],
  )

  await guest.submit(priced)
  t.match(await (await shop.signInStaff()).read('/admin/board/101'), / PLAIN Oat PLAIN Shot Start /)
})

t.test('a credit makes a line free, and no less', async (t) => {
  const cup = { code: 'own', name: 'Cup', options: [{ sku: 'MY-CUP', name: 'Own cup', priceCents: -40 }] }
  await shop.addItem('TAP', 25, { optionGroups: [cup] })
  const water = { sku: 'TAP', childItems: [{ sku: 'MY-CUP' }] }
  t.same(amounts(await guest.price([water, latte()])), [475, 42, 517])

  const before = await shop.charges()
  t.match(await guest.submit(await guest.price([water]), { tenders: [] }), { orderToken: String })
  t.same(await shop.charges(), before, 'a free order charges nothing')
})

t.test('the recipe is included, and the first units beyond it can be free', async (t) => {
  const options = [
    { sku: 'CHEAP', name: 'Cheap', priceCents: 20, maxQuantity: 5 },
    { sku: 'DEAR', name: 'Dear', priceCents: 50, maxQuantity: 5 },
  ]
  const optionGroups = [{ code: 'pumps', name: 'Pumps', freeQuantity: 2, max: 8, options }]
  await shop.addItem('SODA', 300, { optionGroups, defaults: [{ sku: 'DEAR', quantity: 1 }] })
  const soda = (cheap, dear) => ({
    sku: 'SODA',
    childItems: [
      { sku: 'CHEAP', quantity: cheap },
      { sku: 'DEAR', quantity: dear },
    ],
  })

  t.equal(await unitPrice({ sku: 'SODA' }), 300)
  t.equal(await unitPrice(soda(1, 2)), 300)
  t.equal(await unitPrice(soda(3, 2)), 370)
  t.match(await errorOf([soda(5, 4)]), { code: 'INVALID_OPTION', message: 'SODA: choose at most 8 of Pumps.' })
})

t.test('a default stays beside another choice until it is taken out', async (t) => {
  const toppingsOf = async (item) =>
    (await guest.price([{ sku: 'MOCHA-12', ...item }])).cart.items[0].childItems.filter(({ sku }) => sku === 'WHIP')
  t.match(await toppingsOf({ childItems: [{ sku: 'CINNAMON' }] }), [{ quantity: 1 }])
  t.match(await toppingsOf({ without: ['WHIP'] }), [{ quantity: 0 }])
})

t.test('each wrong item has its own error', async (t) => {
  const cases = [
    [[{ sku: 'NO-SUCH' }], 'ITEMS_NOT_FOUND'],
    [[{ sku: 'OAT' }], 'ITEMS_NOT_FOUND'],
    [[{ sku: 'CROISSANT', childItems: [{ sku: 'OAT' }] }], 'INVALID_OPTION'],
    [[latte({ sku: 'OAT' }, { sku: 'SOY' })], 'INVALID_OPTION'],
    [[latte({ sku: 'SHOT', quantity: 3 }, { sku: 'SHOT', quantity: 2 })], 'INVALID_OPTION'],
    [[{ sku: 'LATTE-12', without: ['WHOLE'] }], 'INVALID_OPTION'],
    [[{ sku: 'LATTE-12', quantity: 26 }], 'TOO_MANY_ITEMS'],
    [[], 'CART_EMPTY'],
  ]
  for (const [items, code] of cases) t.equal((await errorOf(items)).code, code, JSON.stringify(items))
  for (const quantity of [0, -1, 1.5, '1']) {
    t.match(await guest.price([{ sku: 'LATTE-12', quantity }]), { status: 400, error: { code: 'INVALID_REQUEST' } })
  }
})

t.test('a group that depends on an option applies only with it', async (t) => {
  const optionGroups = [
    { code: 'foam', name: 'Foam', options: [{ sku: 'FOAM', name: 'Foam', priceCents: 100 }] },
    { code: 'taste', name: 'Taste', min: 1, max: 1, shownWith: ['FOAM'], options: [{ sku: 'COCOA', name: 'Cocoa' }] },
  ]
  await shop.addItem('BREW', 400, { optionGroups })
  const brew = (...skus) => ({ sku: 'BREW', childItems: skus.map((sku) => ({ sku })) })

  t.same([await unitPrice(brew()), await unitPrice(brew('FOAM', 'COCOA'))], [400, 500])
  t.match(
    [await errorOf([brew('FOAM')]), await errorOf([brew('COCOA')])],
    [{ code: 'INVALID_OPTION' }, { code: 'INVALID_OPTION' }],
  )
})

t.test('each store that takes no order says why', async (t) => {
  const cases = {
    MOP_UNAVAILABLE: { hours: null },
    WRONG_STORE_REGION: { country: 'FR' },
    MISSING_COUNTRY: { country: '' },
    MOP_NOT_ACCEPTED: { mobileOrdering: false },
    STORE_CLOSED: { hours: 'Su 09:00-12:00' },
    ACCOUNT_REQUIRED: { guestOrdering: false },
    PICKUP_UNAVAILABLE: { pickupOptions: ['DRIVE_THRU'] },
  }
  for (const [code, store] of Object.entries(cases)) {
    await shop.addStore({ storeNumber: code, ...store })
    t.equal((await errorOf([latte()], { storeNumber: code })).code, code)
  }
  t.equal((await errorOf([latte()], { storeNumber: 'nowhere' })).code, 'STORE_NOT_FOUND')
})

t.test("a store's own prices and stock apply there only", async (t) => {
  await shop.addStore({ storeNumber: 'dear' })
  const owner = await shop.signInStaff()
  await owner.post('/admin/board/dear/availability', { sku: 'LATTE-12', price: '5.1' })
  await owner.post('/admin/board/dear/availability', { sku: 'SOY', price: '0.25' })
  await owner.json('PUT', '/admin/api/stores/dear/availability/OAT', { available: false })

  t.equal(await unitPrice(latte({ sku: 'SOY' }), { storeNumber: 'dear' }), 535)
  t.same(await errorOf([latte({ sku: 'OAT' })], { storeNumber: 'dear' }), {
    code: 'ITEMS_UNAVAILABLE',
    message: 'Oat milk in Latte: Sold out at this store.',
  })
  t.equal(await unitPrice(latte({ sku: 'OAT' })), 545)
  t.match(await owner.follow(owner.post('/admin/board/dear/availability', { sku: 'SOY', price: 'free' })), {
    body: /Enter a price such as/,
  })
})

t.test('every size on the sample menu can be priced as the menu call lists it', async (t) => {
  const { menus } = await guest.operation('menu', { storeNumber: '101' })
  const productsOn = (shelf) => [...shelf.products, ...shelf.children.flatMap(productsOn)]
  const sizes = menus.flatMap(productsOn).flatMap((product) => product.forms.flatMap((form) => form.sizes))
  t.ok(sizes.length > 100)

  for (let start = 0; start < sizes.length; start += 25) {
    const some = sizes.slice(start, start + 25)
    const priced = await guest.price(some.map(({ sku }) => ({ sku })))
    t.equal(priced.summary.lineItems[0].amount, sum(some.map((size) => size.price)))
  }
})

t.test("a product is served at its times, by the store's clock", async (t) => {
  await shop.addItem('PORRIDGE', 400, { hours: '05:00-11:00' })
  await shop.addStore({ storeNumber: 'west', timeZone: 'America/Los_Angeles' })
  await shop.setClock('2027-07-06T15:30:00Z')
  t.equal((await errorOf([{ sku: 'PORRIDGE' }])).code, 'ITEMS_UNAVAILABLE')
  t.equal(await unitPrice({ sku: 'PORRIDGE' }, { storeNumber: 'west' }), 400)
})

t.test('the books agree', async (t) => t.same(await shop.auditProblems(), []))
