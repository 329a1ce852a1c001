import { randomUUID } from 'node:crypto'
import t from 'tap'
import { readCatalogue } from '#modules/catalogue'
import { adjustStars } from '#modules/loyalty'
import { joinWithCards, openCardShop } from '../support/cardholder.js'
import { joinAsMember, signIn } from '../support/members.js'
import { hiddenFieldsOf, textOf } from '../support/visitor.js'

const OAT = { 'pick:milk': 'OAT' }

const shop = await openCardShop(t)
const owner = await shop.signInStaff()
for (const [code, cents] of Object.entries({ SMALL: '1.00', BIG: '3.00' })) {
  await owner.post('/admin/offers/new/amount', { title: code, code, cents, reach: 'code', isOn: 'on' })
}

const linesOf = ({ lines }) =>
  lines.map(({ quantity, name, details }) => `${quantity} ${[name, ...details].join('; ')}`)
const savingsOf = ({ offers }) => offers.applied.map(({ detail }) => detail)
const hrefsIn = ({ body }, pattern) => [...body.matchAll(pattern)].map(([, href]) => href.replaceAll('&amp;', '&'))
const setStock = (sku, available) => owner.json('PUT', `/admin/api/stores/101/availability/${sku}`, { available })

async function withLattes(quantity, visitor = shop.visitor(), fields = {}) {
  await visitor.chooseStore()
  await visitor.addLatte({ quantity, ...fields })
  return [visitor, (await visitor.cart()).lines[0]]
}

async function memberWithStars(stars) {
  const ada = await joinAsMember(shop)
  const grant = { id: randomUUID(), memberId: ada.member.id, stars, reason: 'Test' }
  await shop.deps.db.tx((tx) => adjustStars(shop.deps, tx, grant))
  return ada
}

t.test('a replacement says what it replaces, and one that is abandoned leaves nothing behind', async (t) => {
  const [guest, { key }] = await withLattes(3, undefined, { size: 'small' })
  await setStock('LATTE-8', false)
  t.teardown(() => setStock('LATTE-8', true))
  const choices = await guest.get(`/menu/cart/replace/${key}?q=mocha`)
  t.match(textOf(choices), 'Replace 3 × Latte')

  await guest.addLatte()
  t.same(linesOf(await guest.cart()), ['3 Latte; Hot, 8 oz', '1 Latte; Hot, 12 oz'])

  const [href] = hrefsIn(choices, /class="tile" href="([^"]+)"/g)
  const page = await guest.get(href)
  const [, price] = /takes the place of 3 × Latte.*Save changes (\S+)/.exec(textOf(page))
  const { editing, quantity } = hiddenFieldsOf(page.body)
  await guest.post(href.split('?')[0], { editing, quantity })
  t.match((await guest.cart()).lines, { length: 2, 0: { name: /Mocha/, quantity: 3, price } })
  t.equal((await guest.get(`/menu/cart/replace/${key}`)).headers.location, '/menu/cart')
})

t.test('an edit of several asks how many, and changes no line that has gone', async (t) => {
  const [guest, { key, editHref }] = await withLattes(3)
  t.match(await guest.read(editHref), /How many to change 1 of 3 All 3.*Save changes \$4\.75/)
  t.match(await guest.read(`${editHref}&quantity=3`), 'Save changes $14.25')
  await guest.addLatte({ ...OAT, editing: key, quantity: 3 })
  t.same(linesOf(await guest.cart()), ['3 Latte; Hot, 12 oz; Oat milk'])

  t.match(textOf(await guest.addLatte({ editing: key, quantity: 3 })), /Your cart has changed.*Add to order \$4\.75/)
  t.equal((await guest.cart()).lines.length, 1)
})

t.test('a reward follows the drink that is edited', async (t) => {
  const [ada, { key }] = await withLattes(2, await memberWithStars(200))
  await ada.cart({ action: 'apply-offer', code: 'STARS_200', key })
  await ada.addLatte({ ...OAT, editing: key })
  t.same(savingsOf(await ada.cart()), ['$4.75 off Latte, Hot, 12 oz'], 'the one that is left keeps it')
  await ada.addLatte({ size: 'large', editing: key })
  const cart = await ada.cart()
  t.same([savingsOf(cart), cart.offers.problems], [['$5.25 off Latte, Hot, 16 oz'], []])
})

t.test('a code replaces the applied one only by saving more', async (t) => {
  const [guest] = await withLattes(1)
  const apply = (code) => guest.cart({ action: 'apply-offer', code })
  await apply('SMALL')
  t.match((await apply('BIG')).offers, { applied: { length: 1, 0: { code: 'BIG' } }, problems: { length: 0 } })
  t.match((await apply('SMALL')).offers, { applied: [{ code: 'BIG' }], problems: { length: 1 } })
  t.match((await apply('big')).offers, { applied: [{ code: 'BIG' }], problems: { length: 0 } })
})

t.test("a guest's code doesn't cost the member their reward or their better coupon", async (t) => {
  const [ada, { key }] = await withLattes(2, await memberWithStars(200))
  await ada.cart({ action: 'apply-offer', code: 'STARS_200', key })
  await ada.cart({ action: 'apply-offer', code: 'BIG' })
  const [guest] = await withLattes(1)
  await guest.cart({ action: 'apply-offer', code: 'SMALL' })
  await signIn(guest, ada.member.email)
  t.match((await guest.cart()).offers.applied, [{ code: 'STARS_200' }, { code: 'BIG' }])
})

t.test('Undo brings back a cleared cart or a removed line, with its rewards', async (t) => {
  const [ada, { key }] = await withLattes(1, await memberWithStars(200))
  await ada.addLatte(OAT)
  const before = await ada.cart({ action: 'apply-offer', code: 'STARS_200', key })

  await ada.cart({ action: 'clear' })
  t.match(await ada.cart({ action: 'clear' }), { removed: 'Cart cleared', lines: { length: 0 } })
  t.same(await ada.cart({ action: 'undo' }), before)
  await ada.cart({ action: 'remove', key })
  t.same(await ada.cart({ action: 'undo' }), before)
})

t.test('+ beside an earlier line adds as many as it names', async (t) => {
  const [holder, cardId] = await joinWithCards(shop, 2000)
  await holder.order([{ sku: 'LATTE-12', quantity: 2 }], cardId, { storeNumber: '101' })
  const ada = holder.visitor
  const page = await ada.get('/menu/previous')
  t.match(page.body, 'Add 2 × Latte to your order')
  const { size, quantity } = hiddenFieldsOf(page.body)
  t.match(textOf(await ada.follow(ada.addLatte({ size, quantity }))), '2 × Latte added')
  t.same(linesOf(await ada.cart()), ['2 Latte; Hot, 12 oz'])
})

t.test('Add money charges only the amount that its button named', async (t) => {
  const [ada, cardId] = await joinWithCards(shop, 0)
  const sent = { paymentInstrumentId: ada.methodId }
  const send = (fields) =>
    ada.visitor.post(`/account/cards/${cardId}/reload`, { ...sent, requestId: randomUUID(), ...fields })

  const typed = await send({ amount: 5000, otherAmount: '12', shownAmount: 2500 })
  t.match(textOf(typed), /Nothing has been charged yet.*Add money \$12\.00/)
  const tapped = await send({ amount: 5000, otherAmount: '12', shownAmount: 1200 })
  t.match(textOf(tapped), /Nothing has been charged yet.*Add money \$50\.00/)
  t.notMatch(tapped.body, 'value="12"')
  t.same(await ada.balances(), [0])

  await send({ amount: 5000, otherAmount: '', shownAmount: 5000 })
  await send({ otherAmount: '12', shownAmount: 1200 })
  t.same(await ada.balances(), [6200])
})

t.test("a guest's hearts are kept at sign-in, and by nobody else's link", async (t) => {
  const [ada, bob, guest] = [await joinAsMember(shop), await joinAsMember(shop), shop.visitor()]
  const wayBack = (href) => new URLSearchParams(href.split('?')[1]).get('returnUrl')
  const product = await guest.post('/menu/product/1001/hot/favorite', { size: 'large', ...OAT })
  const asked = await guest.follow(guest.post('/store-locator/favorites', { storeNumber: '102', action: 'add' }))
  const [store] = hrefsIn(asked, /href="(\/account\/signin[^"]+after-sign-in[^"]+)"/g)
  const stores = async (visitor) => (await visitor.get('/apiproxy/v1/stores/favorites')).json().storeNumbers

  await signIn(guest, ada.member.email)
  t.match(await guest.read(wayBack(product.headers.location)), /Milk Oat milk.*\$6\.15.*Latte added to favorites/)
  await guest.get(wayBack(store))
  t.match(await ada.read('/menu/favorites'), 'Hot, 16 oz · Oat milk')
  t.same(await stores(ada), ['102'])

  for (const href of [product.headers.location, store]) await bob.get(wayBack(href))
  t.same([await bob.operation('favoriteProducts', {}), await stores(bob)], [[], []])
})

t.test('an offer that is not applied has its code, in pricing and in paying', async (t) => {
  const [ada] = await joinWithCards(shop)
  const grant = { id: randomUUID(), memberId: ada.visitor.member.id, stars: 400, reason: 'Test' }
  await shop.deps.db.tx((tx) => adjustStars(shop.deps, tx, grant))
  const price = () => ada.price(3, 'T', ['STARS_400'])
  const [first, second] = [await price(), await price()]
  await ada.submit(first, ada.methodId)
  t.match((await ada.submit(second, ada.methodId)).error, { code: 'PRICE_CHANGED', reason: 'REWARD_NOT_APPLIED' })
  t.match((await price()).cart.offers, [{ hasBeenApplied: false, error: { code: 'REWARD_NOT_APPLIED' } }])
})

t.test('with every milk gone, a latte asks for a different item', async (t) => {
  const [guest] = await withLattes(1)
  await guest.post('/menu/product/DOLLAR/single')
  const milk = (await readCatalogue(shop.deps.db.read)).groups.get('milk')
  for (const { sku } of [milk, ...milk.children].flatMap(({ options }) => options)) await setStock(sku, false)
  t.equal((await guest.price([{ sku: 'LATTE-12' }])).error.code, 'CHOOSE_DIFFERENT_ITEM')
  t.match(await guest.read('/menu/cart/checkout'), /every choice of Milk .* Choose item Continue without them/)
})
