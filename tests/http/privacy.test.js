import { readdirSync } from 'node:fs'
import { getTableName, is } from 'drizzle-orm'
import { SQLiteTable } from 'drizzle-orm/sqlite-core'
import t from 'tap'
import { webhookDeliveries } from '#modules/exchange/webhooks/tables'
import { members } from '#modules/identity/accounts/tables'
import { partnerLinks } from '#modules/loyalty/partners/tables'
import { joinWithCards, openCardShop, refund } from '../support/cardholder.js'
import { ageSessions, joinAsMember, signIn } from '../support/members.js'
import { openShop } from '../support/shop.js'
import { hiddenFieldsOf, textOf } from '../support/visitor.js'

const DATA = '/account/settings/privacy/data'
const DELETE = '/account/settings/privacy/delete'
const KEPT_FOR_THE_BOOKS = ['card_loads', 'members', 'orders', 'purchases', 'quotes']

/** A member with $19.83 left on a card after one order, and something in every other module. */
async function regular(t) {
  const shop = await openShop(t)
  const zelda = await joinAsMember(shop, { firstName: 'Zelda', lastName: 'Quimby', emailAddress: 'zq@example.com' })
  const call = async (path, body) => (await zelda.json('POST', `/apiproxy/v1/account${path}`, body)).json()
  const { cardId } = await call('/cards', {})
  const { paymentInstrumentId } = await call('/payment-methods', { paymentInstrumentToken: await zelda.tokenize() })
  await call(`/cards/${cardId}/reload`, { amount: 2500, paymentInstrumentId, requestId: 'one' })
  const { orderId } = await zelda.price([{ sku: 'LATTE-12' }])
  await zelda.operation('submitOrder', { input: { orderId, tenders: [{ id: cardId, tender: 'SVC', amount: 517 }] } })
  await zelda.json('POST', '/apiproxy/v1/stores/favorites', { storeNumber: '101' })
  await zelda.get('/account/for-you')
  await zelda.get('/apiproxy/v1/stream-items')
  await zelda.get('/rewards/promo/redeem?promoCode=HELLO')
  await zelda.get('/rewards/promo/join/FIVE-BITES')
  await zelda.operation('addFavoriteProduct', { item: { sku: 'LATTE-12' } })
  const gift = { productNumber: '10000001', amount: 500, recipientName: 'Robin', recipientEmail: 'robin@example.com' }
  await zelda.json('POST', '/apiproxy/v1/gift/gift-purchase', {
    requestId: 'a-gift-from-zq',
    paymentType: 'CREDIT_CARD',
    paymentInstrumentId,
    senderName: 'Z',
    senderEmail: 'zq@example.com',
    egifts: [{ ...gift, message: 'Hi', deliveryMethod: 'email' }],
  })
  await zelda.get('/apiproxy/v1/gift/gift-purchase-status?requestId=a-gift-from-zq')
  await shop.deps.db.tx((tx) =>
    tx.insert(partnerLinks).values({ memberId: zelda.member.id, program: 'marriott', subject: 'Z1', linkedAt: 0 }),
  )
  const body = JSON.stringify({ data: { memberId: zelda.member.id, email: 'zq@example.com' } })
  const delivery = { id: 'msg_1', webhookId: 'gone', type: 'member.created', body, state: 'delivered' }
  await shop.deps.db.tx((tx) => tx.insert(webhookDeliveries).values({ ...delivery, attempts: 1, createdAt: 0 }))
  await shop.runJobs()
  return { shop, zelda, orderId }
}

/** The rows of each of the modules' tables, as text. */
async function tablesOf(shop) {
  const areas = readdirSync('dist/server/modules', { recursive: true }).filter((file) => file.endsWith('/tables.js'))
  const modules = await Promise.all(areas.map((file) => import(`#modules/${file.slice(0, -3)}`)))
  const tables = modules.flatMap((module) => Object.values(module)).filter((value) => is(value, SQLiteTable))
  const textOfRows = async (table) => JSON.stringify(await shop.deps.db.read.select().from(table))
  return Promise.all(tables.map(async (table) => ({ name: getTableName(table), text: await textOfRows(table) })))
}

const tablesWith = async (shop, pattern) =>
  (await tablesOf(shop))
    .filter(({ text }) => pattern.test(text))
    .map(({ name }) => name)
    .sort()

t.test('a member downloads their data, without its secrets, after a recent sign-in', async (t) => {
  const { shop, zelda, orderId } = await regular(t)
  const answer = await zelda.post(DATA)
  t.match(answer.headers['content-disposition'], /^attachment/)
  t.match(answer.json(), {
    account: { email: 'zq@example.com' },
    cards: [{ balanceCents: 1983, activity: { length: 2 } }],
    paymentMethods: [{ lastFour: '4242' }],
    favoriteStores: ['101'],
    favoriteProducts: [{ sku: 'LATTE-12' }],
    giftsBought: [{ totalCents: 500 }],
    stars: { balance: 109, statement: [{ milliStars: 100_000 }, { milliStars: 9500 }] },
    offers: { joined: { length: 2 }, used: [{ code: 'HELLO' }] },
    partners: { links: [{ program: 'marriott' }] },
    seenOnHomePage: ['welcome'],
    orders: [{ id: orderId, totalCents: 517, lines: [{ name: 'Latte' }] }],
  })
  t.notMatch(answer.body, /argon2|sealed|tokenHash/i)

  await ageSessions(shop, zelda)
  t.match((await zelda.post(DATA)).headers.location, /^\/account\/reauthenticate/)
})

t.test('the download has every movement of every card that the member has had', async (t) => {
  const shop = await openCardShop(t)
  const owner = await shop.signInStaff()
  const [ada, lost, removed] = await joinWithCards(shop, 5000, 1000)
  for (let cents = 1; cents <= 55; cents += 1) await ada.transfer(removed, lost, 1)
  await ada.transfer(removed, lost, 945)
  await ada.call('DELETE', `/${removed}`)
  await refund(owner, (await ada.order(5, ada.methodId)).orderId, { amount: 100 })
  await owner.post(`/admin/support/cards/${lost}`, { direction: 'add', amount: '1', reason: 'Sorry', requestId: 'one' })
  await ada.visitor.post(`/account/cards/${lost}/report-lost`)

  const data = (await ada.visitor.post(DATA)).json()
  const cardOf = (id) => data.cards.find(({ cardId }) => cardId === id)
  t.match(data.cards, { length: 3, 0: { status: 'active', balanceCents: 6100 } })
  t.match(cardOf(lost), { status: 'lost', activity: { length: 59 }, adjustments: [{ reason: 'Sorry' }] })
  t.match(cardOf(removed), { status: 'removed', activity: { length: 57 } })
  t.match(data, {
    reloads: [{ amountCents: 5000, lastFour: '4242' }, { amountCents: 1000 }],
    transfers: { length: 56 },
    orders: [{ payments: [{ amountCents: 500, lastFour: '4242' }], refunds: [{ amountCents: 100 }] }],
  })
})

t.test('deleting points out the balance, waits for an order, and leaves the books whole but nameless', async (t) => {
  const { shop, zelda, orderId } = await regular(t)
  const page = await zelda.get(DELETE)
  const form = { ...hiddenFieldsOf(page.body), understood: 'on' }
  t.match(textOf(page), /You still have \$19.83/)
  t.match(textOf(await zelda.post(DELETE, form)), /still under way/)
  t.match(await tablesWith(shop, /Zelda/), ['members', 'orders'], 'a refusal erases nothing')

  await shop.passMinutes(120)
  t.match(textOf(await zelda.post(DELETE, { knownCents: form.knownCents })), /Tick the box/)
  t.match(textOf(await zelda.post(DELETE, { ...form, knownCents: '0' })), /balance has changed/)
  await shop.deps.db.tx((tx) => tx.update(members).set({ credentialsChangedAt: shop.deps.clock.now() }))
  t.match(textOf(await zelda.post(DELETE, form)), /24 hours/, 'not just after a password reset')
  await shop.passMinutes(24 * 60)
  t.match(textOf(await zelda.follow(zelda.post(DELETE, form))), /Your account is deleted/)

  t.equal((await refund(await shop.signInStaff(), orderId)).statusCode, 200, 'a refund still goes through')
  t.same(await tablesWith(shop, /Zelda|Quimby|zq@example/), [])
  t.same(await tablesWith(shop, new RegExp(zelda.member.id)), KEPT_FOR_THE_BOOKS)
  t.equal((await signIn(shop.visitor(), 'zq@example.com')).statusCode, 401)
  t.same(await shop.auditProblems(), [])
  const returned = await joinAsMember(shop, { emailAddress: 'zq@example.com' })
  t.equal(returned.member.firstName, 'Ada', 'the address is free again')

  const [, cardNumber, pin] = /Card number ([\d ]+), security code (\d+)/.exec(textOf(page))
  const kept = await returned.json('POST', '/apiproxy/v1/account/cards', { cardNumber, pin })
  t.match(kept.json(), { balance: { amount: 2500 } }, 'what the page showed still reaches the money')
})

t.test('crawlers are kept from links that hold a token, and shown the sitemap', async (t) => {
  const { body } = await (await openShop(t)).visitor().get('/robots.txt')
  for (const path of ['/orders/', '/pickup', '/gift/claim/', '/gift/sent/']) t.match(body, `Disallow: ${path}\n`)
  t.match(body, /^Sitemap: http:\S+\/sitemap\.xml$/m)
})
