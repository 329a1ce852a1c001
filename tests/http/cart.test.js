import t from 'tap'
import { readCatalogue } from '#modules/catalogue'
import { CARDS } from '../support/cards.js'
import { openShop } from '../support/shop.js'
import { textOf } from '../support/visitor.js'

const OAT = { 'pick:milk': 'OAT' }

async function guestWithLatte(t, fields) {
  const shop = await openShop(t)
  const guest = shop.visitor()
  await guest.chooseStore()
  await guest.addLatte(fields)
  return { shop, guest }
}

const linesOf = ({ lines }) => lines.map(({ quantity, details, price }) => `${quantity} ${details.join('; ')} ${price}`)
const pay = async (guest, form) => textOf(await guest.follow(guest.post('/menu/cart/order', form)))

t.test('the same drink merges, however it was spelled', async (t) => {
  const { guest } = await guestWithLatte(t)
  await guest.addLatte({ 'pick:milk': 'WHOLE', 'add:WHOLE': '0', 'add:SHOT': '0' })
  await guest.addLatte(OAT)
  t.same(linesOf(await guest.cart()), ['2 Hot, 12 oz $9.50', '1 Hot, 12 oz; Oat milk $5.45'])
})

t.test('an edit changes one of the original', async (t) => {
  const { guest } = await guestWithLatte(t, OAT)
  await guest.addLatte(OAT)
  const [{ key, editHref }] = (await guest.cart()).lines
  t.match(await guest.read(editHref), /Milk Oat milk.*Save changes \$5.45/)

  const saved = await guest.addLatte({ ...OAT, size: 'large', editing: key })
  t.equal(saved.headers.location, '/menu/cart')
  t.same(linesOf(await guest.cart()), ['1 Hot, 16 oz; Oat milk $6.15', '1 Hot, 12 oz; Oat milk $5.45'])
})

t.test('a line that reaches 0 goes, and Undo puts it back in its place', async (t) => {
  const { guest } = await guestWithLatte(t)
  await guest.addLatte(OAT)
  const before = await guest.cart()
  const fewer = { action: 'quantity', key: before.lines[0].key, delta: '-1' }

  t.match(await guest.cart(fewer), { removed: 'Latte removed', lines: { length: 1 } })
  await guest.cart(fewer)
  t.same(await guest.cart({ action: 'undo' }), before)
  t.same(await guest.cart({ action: 'undo' }), before, 'once only')
})

t.test('taps at once all count, up to the limit', async (t) => {
  const { guest } = await guestWithLatte(t)
  const more = { action: 'quantity', key: (await guest.cart()).lines[0].key, delta: '1' }
  const answers = await Promise.all(Array.from({ length: 30 }, () => guest.cart(more)))

  t.equal((await guest.cart()).lines[0].quantity, 25)
  t.equal(answers.filter(({ refusal }) => refusal === "There's a 25 item max for a single order.").length, 6)
  t.match(textOf(await guest.addLatte(OAT)), /25 item max.*Milk Oat milk/, 'the product page keeps its choices')
})

t.test('an untouched cart empties after a day, and keeps its store', async (t) => {
  const { shop, guest } = await guestWithLatte(t)
  await shop.passMinutes(24 * 60 + 1)
  t.match(await guest.cart(), { lines: { length: 0 }, store: { name: 'Union Square' } })
})

t.test('a double click and a second tab pay once, and the cart empties', async (t) => {
  const { shop, guest } = await guestWithLatte(t)
  const [first, second, third] = [await guest.checkoutForm(), await guest.checkoutForm(), await guest.checkoutForm()]
  t.not(first.orderId, second.orderId)

  const answers = await Promise.all([first, second, first, second].map((form) => guest.post('/menu/cart/order', form)))
  answers.push(await guest.post('/menu/cart/order', third))
  const landed = [...new Set(answers.map((answer) => answer.headers.location))]
  t.match(landed, { length: 1, 0: /^\/orders\// })
  t.same(await shop.charges(), ['captured 517'])
  t.same((await guest.cart()).lines, [])

  await guest.cart({ action: 'add-previous' })
  await pay(guest, await guest.checkoutForm())
  t.same(await shop.charges(), ['captured 517', 'captured 517'], 'the same again is a new order')
})

t.test('each refusal at checkout has its words, keeps the cart and takes nothing', async (t) => {
  const { shop, guest } = await guestWithLatte(t)
  const STALE = /a little stale. Refresh to continue with your order. Refresh/

  t.match(await pay(guest, await guest.checkoutForm({ number: CARDS.declined })), /card was declined/)
  t.match(await pay(guest, await guest.checkoutForm({ expiry: '01/20' })), /may have expired/)

  const mistyped = await guest.post(
    '/menu/cart/order',
    await guest.checkoutForm({ firstName: 'Zoë', email: 'zoe@', number: '4242' }),
  )
  t.match([mistyped.statusCode, mistyped.body], [422, /value="Zoë".*valid email address/s])

  let form = await guest.checkoutForm()
  await shop.passMinutes(6)
  t.match(await pay(guest, form), STALE)

  form = await guest.checkoutForm()
  await guest.addLatte()
  t.match(await pay(guest, form), STALE, 'the cart changed in another tab')

  form = await guest.checkoutForm()
  await shop.addStore({ storeNumber: '101', hours: 'Su 09:00-12:00' })
  t.match(await pay(guest, form), /This store is closed.*Choose store/)

  t.equal((await guest.cart()).lines[0].quantity, 2)
  t.same(await shop.charges(), ['declined 517', 'declined 517'])
})

t.test('a latte whose hazelnut has left the menu is refused by name', async (t) => {
  const { shop, guest } = await guestWithLatte(t, { 'add:HAZELNUT': '1' })
  const form = await guest.checkoutForm()
  const flavors = (await readCatalogue(shop.deps.db.read)).groups.get('flavors')
  const children = flavors.children.map((group) => ({
    ...group,
    options: group.options.filter(({ sku }) => sku !== 'HAZELNUT'),
  }))
  await shop.saveMenu({ optionGroups: [{ ...flavors, children }] })

  t.match(await pay(guest, form), /None of these items is available Latte can't be made with one of the options chosen/)
  t.same(await shop.charges(), [])
  t.equal((await guest.addLatte({ 'add:HAZELNUT': '1' })).statusCode, 422, 'nor is it added without')
})

t.test('a guest is offered the tips of the setting, where bank cards may tip', async (t) => {
  const { shop, guest } = await guestWithLatte(t)
  await shop.set({ tipOptions: [75, 325] })
  t.notMatch(await guest.read('/menu/cart/guest/checkout'), '$3.25')
  await shop.set({ tipsOnAllTenders: true })
  t.match(await guest.read('/menu/cart/guest/checkout'), /\$0\.75.*\$3\.25/)
})

t.test('a size that has left the menu is refused, not swapped for another', async (t) => {
  const { guest } = await guestWithLatte(t)
  const refused = await guest.addLatte({ size: 'bucket' })
  t.match([refused.statusCode, refused.body], [422, 'Product data is invalid'])
  t.match((await guest.cart()).lines, { length: 1, 0: { quantity: 1 } })
})

t.test('a sold-out line can be left behind or replaced', async (t) => {
  const { shop, guest } = await guestWithLatte(t, OAT)
  await guest.addLatte(OAT)
  await guest.addLatte({ size: 'large' })
  const barista = await shop.signInStaff('barista')
  const sellOut = (sku) => barista.json('PUT', `/admin/api/stores/101/availability/${sku}`, { available: false })

  await sellOut('OAT')
  t.match(
    await guest.read('/menu/cart/checkout'),
    /Some items are unavailable Oat milk in Latte: Sold out at this store. Continue without them Go back/,
  )
  await guest.addLatte({ 'pick:milk': 'SOY', editing: (await guest.cart()).lines[0].key })
  t.same(linesOf(await guest.cart()), ['2 Hot, 12 oz; Soy milk $10.90', '1 Hot, 16 oz $5.25'])

  await sellOut('SOY')
  t.match(
    textOf(await guest.follow(guest.post('/menu/cart', { action: 'drop-unavailable' }))),
    /Guest checkout.*Subtotal \$5.25/,
  )
})

t.test('checkout without a store asks for one, then returns to the cart', async (t) => {
  const guest = (await openShop(t)).visitor()
  await guest.addLatte()
  t.match(await guest.read('/menu/cart/checkout'), /Choose a store to see your total/)
  t.equal((await guest.post('/menu/store', { storeNumber: '101', cart: '1' })).headers.location, '/menu/cart')
})
