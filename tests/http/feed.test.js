import t from 'tap'
import { setStoreItem } from '#modules/catalogue'
import { grantStars } from '#modules/loyalty'
import { trackedEvents } from '#modules/marketing/tracking/tables'
import { addDemoHistory } from '#modules/operations'
import { tidyUp } from '#platform/tidy'
import { expiries } from '#server/modules'
import { joinWithCards } from '../support/cardholder.js'
import { joinAsMember, signIn } from '../support/members.js'
import { openShop } from '../support/shop.js'
import { textOf } from '../support/visitor.js'

const HOME = '/account/for-you'
const STREAM = '/apiproxy/v1/stream-items'
const OAT_LATTE = { sku: 'LATTE-12', childItems: [{ sku: 'OAT' }] }

const shop = await openShop(t)
const owner = await shop.signInStaff()

const publish = (card) => owner.post('/admin/feed/new', { audience: 'everyone', rank: '100', ...card })
const streamOf = async (visitor, types) => (await visitor.get(`${STREAM}?streamItemTypes=${types}`)).json().streamItems
const unavailable = (storeNumber, sku) =>
  shop.deps.db.tx((tx) => setStoreItem(tx, { storeNumber, sku, availability: 'sold_out' }))

t.test('a card shows to its audience, by rank, between its dates', async (t) => {
  const ada = await joinAsMember(shop)
  await publish({ title: 'Soon <b>over', rank: '999', audience: 'members', endsAt: '2027-07-06T14:30' })
  await publish({ title: 'Later', rank: '999', startsAt: '2027-07-06T14:15', text1: 'Go', link1: '/menu' })
  await publish({ title: 'A slide of ours', audience: 'carousel' })
  const titles = async () => (await streamOf(ada, 'Information')).map(({ content }) => content.item.title)

  t.match(await ada.read(HOME), 'Soon <b>over')
  t.notMatch(await ada.read(HOME), /Later|A slide of ours/)
  await shop.passMinutes(20)
  t.same((await titles()).slice(0, 2), ['Soon <b>over', 'Later'], 'of equal ranks, the first to end leads')
  const guestPage = await shop.visitor().read(HOME)
  t.match(guestPage, /A slide of ours.*Order on the way.*Register card.*Later/)
  t.notMatch(guestPage, /Soon|Free drinks and food/)
  await shop.passMinutes(20)
  t.equal((await titles())[0], 'Later')

  await shop.set({ enableGuestStream: false })
  t.same((await shop.visitor().get('/apiproxy/v1/unauth/stream-items')).json(), [])
  t.match(await shop.visitor().read(HOME), 'Free drinks and food')
  await shop.set({ enableGuestStream: true })
})

t.test('a card with a mistake is refused with its words kept', async (t) => {
  for (const mistake of [{ link1: 'menu', text1: 'Go' }, { text1: 'Go' }, { rank: 'high' }, { startsAt: 'Friday' }]) {
    const response = await publish({ title: 'Draft', body: 'Hard-won words', ...mistake })
    t.equal(response.statusCode, 422)
    t.match(textOf(response), /Please check these.*Hard-won words/)
  }
  t.notMatch(await owner.read('/admin/feed'), 'Draft')
})

t.test('the stream calls answer 304 until something changes, a deletion included', async (t) => {
  const ada = await joinAsMember(shop)
  for (const [position, path] of [STREAM, '/apiproxy/v1/unauth/stream-items'].entries()) {
    await ada.get(path)
    const again = `${path}?modifiedSince=${new Date().toISOString()}`
    t.equal((await ada.get(again)).statusCode, 304)
    t.equal((await ada.get(`${path}?modifiedSince=2020-01-01T00:00:00Z`)).statusCode, 200)
    await owner.post(`/admin/feed/feed_sample${position + 1}/remove`)
    t.equal((await ada.get(again)).statusCode, 200)
  }
})

t.test('the welcome shows once, and only while its flag is on', async (t) => {
  const ada = await joinAsMember(shop, { cardRewards: 'digitalCard' })
  await shop.set({ welcomeOverlayEnabled: false })
  t.notMatch(await ada.read(HOME), 'Welcome, Ada')
  await shop.set({ welcomeOverlayEnabled: true })
  t.match(await ada.read(HOME), 'Welcome, Ada')
  t.notMatch(await ada.read(HOME), 'Welcome, Ada')
})

t.test('tasks are completed by what a member does, and leave once seen or after two days', async (t) => {
  const [ada, cardId] = await joinWithCards(shop, 2000)
  const see = (task) => ada.visitor.json('POST', '/apiproxy/v1/onboarding/seen', { task })
  await see('MOP')
  t.match(await ada.visitor.read(HOME), /Place your first order.*You added money/)
  await ada.order([OAT_LATTE], cardId, { storeNumber: '101' })
  await see('SvcReload')
  t.match(await ada.visitor.read(HOME), 'You ordered ahead')
  t.notMatch(await ada.visitor.read(HOME), 'You added money')
  await shop.passMinutes(49 * 60)
  t.notMatch(await ada.visitor.read(HOME), 'You ordered ahead')
})

t.test('Stars near their end get a card, unless that type is turned off', async (t) => {
  const ada = await joinAsMember(shop)
  const grant = { id: 'test', memberId: ada.member.id, milliStars: 12_000, reason: 'test', storeNumber: '101' }
  await shop.deps.db.tx((tx) => grantStars(shop.deps, tx, grant))
  t.same(await streamOf(ada, 'RewardPointsExpiration'), [])
  await shop.setClock('2028-01-21T15:00:00Z')
  t.match(
    await ada.read(HOME),
    /What can we make for you\?.*10 days left 12 Stars will expire on Feb 1, 2028.*Order now/,
  )
  const { enabledStreamItemTypes } = (await owner.get('/admin/api/settings')).json()
  await shop.set({ enabledStreamItemTypes: ['information'] })
  t.notMatch(await ada.read(HOME), /will expire|Get started/)
  await shop.set({ enabledStreamItemTypes })
})

t.test('favorites are kept once, priced for the store, and limited', async (t) => {
  const ada = await joinAsMember(shop)
  const add = (item) => ada.operation('addFavoriteProduct', { item })
  const at = async (storeNumber) => (await ada.operation('favoriteProducts', { storeNumber }))[0]
  const { id } = await add(OAT_LATTE)
  await ada.post('/menu/product/1001/hot/favorite', { size: 'medium', 'add:OAT': '1' })
  t.equal((await ada.operation('favoriteProducts', {})).length, 1, 'the page and the call name the same drink')
  t.equal((await at('105')).item.price - (await at('104')).item.price, 50)
  t.equal((await at('102')).product.form.availability, 'NotOrderable')
  t.equal((await add({ sku: 'CROISSANT', childItems: [{ sku: 'OAT' }] })).error.code, 'INVALID_OPTION')

  await shop.set({ maximumFavoriteProducts: 2 })
  const racing = await Promise.all(['CROISSANT', 'SCONE', 'BAGEL'].map((sku) => add({ sku })))
  t.same(racing.map(({ error }) => error?.code).sort(), ['561007', '561007', undefined])
  await shop.set({ maximumFavoriteProducts: 50 })

  const remove = (visitor) => visitor.operation('deleteFavoriteProduct', { favoriteProductId: id })
  t.equal((await remove(await joinAsMember(shop))).status, 404)
  t.same(await remove(ada), { id })
})

t.test('reordering adds what can be had, names what cannot, and keeps to the limit', async (t) => {
  const [ada, cardId] = await joinWithCards(shop, 5000)
  const items = [{ ...OAT_LATTE, quantity: 2 }, { sku: 'SCONE' }]
  const { orderId } = await ada.order(items, cardId, { storeNumber: '101' })
  const reorder = async (visitor = ada.visitor) =>
    textOf(await visitor.follow(visitor.post('/menu/previous', { orderId })))
  const inCart = async () => (await ada.visitor.get('/menu')).body.match(/Cart, (\d+)/)[1]

  await unavailable('101', 'SCONE')
  const cart = await reorder()
  t.match(cart, /Union Square/)
  t.match(cart, /Latte.*Oat.*can't make right now: Currant Scone/)
  t.match(await ada.visitor.read('/menu/previous'), /Currant Scone.*Sold out.*Reorder the rest/)

  await shop.set({ maximumItemAmount: 3 })
  t.match(await reorder(), "There's a 3 item max")
  await shop.set({ maximumItemAmount: 25 })
  await unavailable('101', 'LATTE-12')
  t.match(await reorder(), 'Nothing from that order is available')
  t.equal(await inCart(), '2')
  await unavailable('101', 'OAT')
  const [{ orderType, basket }] = await ada.visitor.operation('previousOrders', { storeNumber: '101', locale: 'fr-CA' })
  t.equal(orderType, '141')
  t.match(basket.items[0].childItems, [
    { name: /avoine/, product: { productNumber: 'OAT', form: { availability: 'NotOrderable' } } },
    { product: { form: { availability: 'Available' } } },
  ])
  t.notMatch(await reorder(await joinAsMember(shop)), 'Latte')
})

t.test('events name nobody, and every opt-out stops them', async (t) => {
  const send = (visitor, subject, headers) =>
    visitor.json('POST', '/apiproxy/v1/events', { events: [{ name: 'card_click', subject }] }, headers)
  const [willing, member, refuser] = [await joinAsMember(shop), await joinAsMember(shop), shop.visitor()]
  await shop.visitor().post('/personal-information', { email: member.member.email })
  await refuser.post('/cookie-preferences')

  await send(willing, 'feed_sample3')
  await send(member, 'member')
  await send(refuser, 'cookie')
  await send(shop.visitor(), 'gpc', { 'sec-gpc': '1' })
  const clicks = async () =>
    (await shop.deps.db.read.select().from(trackedEvents)).filter(({ name }) => name === 'card_click')
  t.same(
    (await clicks()).map(({ subject }) => subject),
    ['feed_sample3'],
  )
  t.notMatch(JSON.stringify(await clicks()), willing.member.id)
  t.match(await owner.read('/admin/feed'), /Send a coffee Everyone 0 views and 1 click/)
  t.equal((await willing.json('POST', '/apiproxy/v1/events', { events: [{ name: 'order_placed' }] })).statusCode, 400)

  await shop.passMinutes(401 * 24 * 60)
  await tidyUp(shop.deps, expiries)
  t.same(await clicks(), [], 'and they are not kept for ever')
})

t.test('the rewards page quotes the settings', async (t) => {
  t.notMatch(await shop.visitor().read('/rewards'), /Join in the app|Delta|TD Bank/)
  await shop.set({
    rewardsProgramStarLevels: [30, 150],
    starsPerDollarWithCard: 3,
    loyaltyPrograms: ['tdBank'],
    mobileAppsLandingPageUrl: 'https://example.com/apps',
  })
  const page = await shop.visitor().get('/rewards')
  t.match(
    textOf(page),
    /30 A customization.*150 Brewed coffee.*1 Star per dollar.*3 Stars per dollar.*TD Bank Earn 50% more/,
  )
  t.match(page.body, '"https://example.com/apps">Join in the app')

  await shop.set({ loyaltyPrograms: ['delta', 'tdBank'] })
  const footnoted = async (locale) => {
    const { body } = await shop.visitor().get('/rewards', { 'accept-language': locale })
    return [...new Set(body.slice(body.indexOf('small-print')).match(/Delta|TD Bank|Marriott/g))]
  }
  t.same(
    [await footnoted('en-US'), await footnoted('en-CA'), await footnoted('fr-CA')],
    [['Delta', 'Marriott'], ['TD Bank'], ['TD Bank']],
  )
})

t.test('the sample history is added once, and the books agree', async (t) => {
  const demo = await openShop(t)
  await Promise.all([addDemoHistory(demo.deps), addDemoHistory(demo.deps)])
  const maya = demo.visitor()
  await signIn(maya, 'member@example.com')
  t.same(
    (await maya.operation('previousOrders', {})).map(({ status }) => status),
    Array(5).fill('picked_up'),
  )
  t.match(await maya.read(HOME), /All favorites Latte.*Everyday \$25\.00/)
  t.match(await maya.read('/account/rewards'), /Aug 1, 2027 60 Stars.*Five bites.*Reward: Brewed coffee/)
  t.same(await demo.charges(), [])
  t.same(await demo.auditProblems(), [])
})

t.test('the home pages lead back to one’s own order, until an hour after it was due', async (t) => {
  const shop = await openShop(t)
  const [sam, stranger] = [shop.visitor(), await joinAsMember(shop)]
  const [holder, cardId] = await joinWithCards(shop, 1000)
  const ada = holder.visitor
  await sam.chooseStore()
  await sam.addLatte()
  const { location } = (await sam.post('/menu/cart/order', await sam.checkoutForm())).headers
  const linkOn = async (visitor, path) =>
    /current-order plain" href="([^"]+)"/.exec((await visitor.get(path)).body)?.[1]
  await holder.order([{ sku: 'LATTE-12' }], cardId, { storeNumber: '101' })

  for (const path of ['/', HOME, '/menu/previous']) {
    t.equal(await linkOn(sam, path), location, path)
    t.match(await ada.read(path), /Order \w{4} · Placed Ready by about/, path)
    t.same([await linkOn(shop.visitor(), path), await linkOn(stranger, path)], [undefined, undefined], path)
  }
  await sam.post(`${location}/cancel`)
  t.equal(await linkOn(sam, '/'), undefined)
  await shop.passMinutes(120)
  t.same([await linkOn(sam, '/'), await linkOn(ada, '/')], [undefined, undefined])
})
