import t from 'tap'
import { starStatement } from '#modules/loyalty'
import { partnerEvents } from '#modules/loyalty/partners/tables'
import { codeOf, joinWithCards, openCardShop, refund, withCards } from '../support/cardholder.js'
import { deleteAccount, joinAsMember } from '../support/members.js'
import { freePort } from '../support/server.js'
import { textOf } from '../support/visitor.js'

const HOTEL = '/rewards/partnerships/marriottbonvoy'
const HOUR = 3_600_000

// The server reaches the sandbox's partner over HTTP, at its own port.
const port = await freePort()
const shop = await openCardShop(t, { PORT: String(port) })
await shop.app.listen({ host: '127.0.0.1', port })
const owner = await shop.signInStaff()

const newKey = async () => (await owner.post('/admin/partners/marriottbonvoy/key')).body.match(/pk_[\w-]+/)[0]
const oldKey = await newKey()
const key = await newKey()
const report = (method, path, body, bearer = key) =>
  shop
    .visitor()
    .json(method, `/apiproxy/v1/partners/marriottbonvoy/${path}`, body, { authorization: `Bearer ${bearer}` })

/** The address that the partner sends the member back to. */
async function approve(visitor, number, { page = HOTEL, answer = 'approve' } = {}) {
  const { pathname, search } = new URL((await visitor.get(`/apiproxy/v1${page}/authenticate`)).json().redirectURL)
  return (await visitor.post(pathname + search, { answer, number })).headers.location
}

const endOf = async (response) => (await response).headers.location.split('/').at(-1)
const link = async (visitor, number, options) => endOf(visitor.get(await approve(visitor, number, options)))

async function partnerStars({ member }) {
  const entries = await starStatement(shop.deps.db.read, member.id)
  return entries
    .filter(({ reason }) => reason === 'partner')
    .map(({ milliStars }) => milliStars / 1000)
    .reverse()
}

async function delivered({ member }) {
  await shop.runJobs()
  const rows = await shop.deps.db.read.select().from(partnerEvents).orderBy(partnerEvents.createdAt)
  return rows.filter((row) => row.memberId === member.id && row.deliveredAt).map(({ event }) => event)
}

t.test('linking, linking again and unlinking each end on their page', async (t) => {
  const [ada, bob] = [await joinAsMember(shop), await joinAsMember(shop)]
  t.equal(await link(ada, 'A1', { answer: 'refuse' }), 'error?reason=LINK_NOT_APPROVED')
  const canadian = await joinAsMember(shop, { country: 'CA' })
  t.equal(codeOf(await canadian.get(`/apiproxy/v1${HOTEL}/authenticate`)), 'PARTNER_US_ONLY')
  const callback = await approve(ada, 'A1')
  t.equal(await endOf(bob.get(callback)), 'error?reason=LINK_NOT_APPROVED', "someone else's answer links nobody")
  t.equal(await endOf(ada.get(callback)), 'success')
  t.equal(await endOf(ada.get(`${HOTEL}/redirect`)), 'already-linked')
  t.match(await bob.read(`${HOTEL}/${await link(bob, 'A1')}`), 'Hmm. That membership is linked to another account')

  t.equal(await endOf(ada.post(`${HOTEL}/unlink`)), 'unlinked')
  t.equal(await endOf(ada.get(callback)), 'error?reason=LINK_NOT_APPROVED', 'an answer works once')
  t.equal(await endOf(ada.post(`${HOTEL}/unlink`)), 'not-linked')
  t.equal(codeOf(await ada.json('POST', `/apiproxy/v1${HOTEL}/unlink`, {})), '8001034')
  t.same(await delivered(ada), [{ type: 'unlinked' }])
  t.match(await ada.read(`${HOTEL}/anything/else`), 'Hmm.')
  t.match((await shop.visitor().get(`${HOTEL}/redirect`)).headers.location, /signin\?returnUrl=.*redirect$/)
})

t.test('every page goes by whether the member is linked', async (t) => {
  const [ada, guest] = [await joinAsMember(shop), shop.visitor()]
  t.equal(await endOf(ada.get(`${HOTEL}/success`)), 'not-linked')
  t.equal(await endOf(ada.get(`${HOTEL}/unlink`)), 'not-linked')
  t.notMatch(await ada.read(HOTEL), 'Unlink accounts')
  t.match(await ada.read('/account/rewards'), 'Link your Marriott Bonvoy account')
  t.match((await guest.get(HOTEL)).body, `href="${HOTEL}/unlink"`)
  t.match(await guest.read(`${HOTEL}/unlink`), 'Sign in to unlink Marriott Bonvoy')
  t.match(await guest.read(`${HOTEL}/success`), 'Sign in or create an account')

  await link(ada, 'A2')
  t.equal(await endOf(ada.get(`${HOTEL}/unlinked`)), 'already-linked')
  t.match(await ada.read(`${HOTEL}/unlink`), 'Yes, unlink')
  t.match(await ada.read('/account/rewards'), 'Your Marriott Bonvoy account is linked')
})

t.test('with the flag off, a linked member can still unlink, by page or by call', async (t) => {
  const [ada, bob] = [await joinAsMember(shop), await joinAsMember(shop)]
  await link(ada, 'A3')
  await link(bob, 'A4')
  await shop.set({ enableMarriott: false })
  t.match(await ada.read('/account/rewards'), 'your Marriott Bonvoy account is still linked')
  t.match(await ada.read(HOTEL), /This partnership isn't available.*Yes, unlink/)
  await ada.post(`${HOTEL}/unlink`)
  t.notMatch(await ada.read('/account/rewards'), 'Marriott')
  t.same(await delivered(ada), [{ type: 'unlinked' }])
  t.same((await bob.json('POST', `/apiproxy/v1${HOTEL}/unlink`, {})).json(), { linked: false })
  await shop.set({ enableMarriott: true })
})

t.test('with the flag off, the hotel is named nowhere and its calls are gone', async (t) => {
  const ada = await joinAsMember(shop)
  t.match(await ada.read('/rewards'), 'Marriott')
  await shop.set({ enableMarriott: false })
  t.notMatch(await ada.read('/rewards'), 'Marriott')
  for (const path of [HOTEL, `${HOTEL}/success`, `${HOTEL}/redirect`]) {
    const page = await ada.get(path)
    t.match(page, { statusCode: 200, body: 'This partnership isn' })
    t.notMatch(page.body, 'Marriott')
  }
  for (const path of ['/rewards/partnerships/nobody', `/apiproxy/v1${HOTEL}/authenticate`]) {
    t.equal((await ada.get(path)).statusCode, 404, path)
  }
  t.equal((await report('POST', 'transfers', {})).statusCode, 404)
  await shop.set({ enableMarriott: true })
})

t.test('points transfer once, within their limits, and only with the current key', async (t) => {
  const ada = await joinAsMember(shop)
  await link(ada, 'T1')
  const transfer = (requestId, points, bearer) =>
    report('POST', 'transfers', { requestId, memberId: 'T1', points }, bearer)

  t.equal((await transfer('a', 1000, oldKey)).statusCode, 401)
  t.equal(codeOf(await transfer('a', 990)), 'TRANSFER_TOO_SMALL')
  t.equal(codeOf(await transfer('a', 1005)), 'TRANSFER_INCREMENT')
  for (const repeat of await Promise.all([transfer('a', 1000), transfer('a', 1000)]))
    t.same(repeat.json(), { stars: 100 })
  t.equal((await transfer('a', 2000)).statusCode, 409)
  await link(await joinAsMember(shop), 'T2')
  t.equal((await report('POST', 'transfers', { requestId: 'a', memberId: 'T2', points: 1000 })).statusCode, 409)
  const racing = await Promise.all(['b', 'c', 'd'].map((id) => transfer(id, 49_000)))
  t.same(racing.map(codeOf).sort(), ['TRANSFER_DAILY_LIMIT', 'TRANSFER_DAILY_LIMIT', undefined])
  t.same(await partnerStars(ada), [100, 4900])
})

t.test('a stay doubles Stars if it begins 48 hours after linking, up to the cap', async (t) => {
  const [ada, cardId] = await joinWithCards(shop, 10_000)
  await link(ada.visitor, 'S1')
  await shop.set({ stayBonusYearlyCap: 30 })
  const inHours = (hours) => new Date(shop.deps.clock.now() + hours * HOUR).toISOString()
  const stay = (id, from, to) =>
    report('PUT', `stays/${id}`, { memberId: 'S1', checkIn: inHours(from), checkOut: inHours(to) })

  t.equal((await stay('backwards', 5, 1)).statusCode, 400)
  await stay('too-soon', 0, 24)
  await stay('over', 49, 49.5)
  await stay('in-time', 51, 96)
  await ada.order(10, cardId)
  await shop.passMinutes(50 * 60)
  await ada.order(3, cardId)
  await shop.passMinutes(2 * 60)
  await shop.addStore({ storeNumber: 'QC', country: 'CA', region: 'QC' })
  t.ok((await ada.order(10, ada.methodId, { storeNumber: 'QC' })).orderId, 'a store outside the US adds none')
  const { orderId } = await ada.order(10, cardId)
  for (const dollars of [10, 10]) await ada.order(dollars, cardId)
  t.same(await partnerStars(ada.visitor), [20, 10])
  await refund(owner, orderId, { amount: 500 })
  const before = await ada.stars()
  await ada.order(10, cardId)
  t.equal((await ada.stars()) - before, 30, 'the 10 that the refund took back can be earned again')
  t.same(await shop.auditProblems(), [])
})

t.test(
  'three purchases of $2 in a partner week earn its points once; a refunded or voided one is not among them',
  async (t) => {
    const [ada, cardId] = await joinWithCards(shop, 5000)
    await link(ada.visitor, 'W1')
    await shop.set({ partnerWeekStarts: ['2027-07-08'] })
    for (const dollars of [2, 1, 2]) await ada.order(dollars, cardId)
    await refund(owner, (await ada.order(2, cardId)).orderId)
    const [{ cardNumber }] = await ada.cards()
    const till = (call, body) =>
      owner.json('POST', `/admin/api/till/${call}`, { storeNumber: 'T', requestId: call, ...body })
    await till('charges', { cardNumber, amount: 200 })
    t.equal((await till('voids', { originalRequestId: 'charges' })).statusCode, 200)
    await shop.passMinutes(25 * 60)
    t.same(await delivered(ada.visitor), [])

    for (const dollars of [2, 2]) await ada.order(dollars, cardId)
    await shop.passMinutes(25 * 60)
    t.same(await delivered(ada.visitor), [{ type: 'points', points: 100, week: '2027-07-08' }])
  },
)

t.test("rejoining renews neither the year's Stars for stays nor a partner week's points", async (t) => {
  const inHours = (hours) => new Date(shop.deps.clock.now() + hours * HOUR).toISOString()
  await shop.set({ stayBonusYearlyCap: 30, partnerWeekStarts: [inHours(0).slice(0, 10)], stayLinkedHours: 0 })
  async function stayAndLeave() {
    const [ada, cardId] = await withCards(await joinAsMember(shop, { emailAddress: 'again@example.com' }), 5000)
    await link(ada.visitor, 'R1')
    await report('PUT', 'stays/again', { memberId: 'R1', checkIn: inHours(1), checkOut: inHours(24) })
    await shop.passMinutes(2 * 60)
    for (const dollars of [5, 3, 2]) await ada.order(dollars, cardId)
    await shop.passMinutes(25 * 60)
    const got = { stars: await partnerStars(ada.visitor), events: (await delivered(ada.visitor)).length }
    await deleteAccount(ada.visitor)
    return got
  }
  t.same(await stayAndLeave(), { stars: [10, 6, 4], events: 1 })
  t.same(await stayAndLeave(), { stars: [10], events: 0 })
})

t.test('a bank adds its share of Stars and hears of refunds, and an airline hears of large reloads', async (t) => {
  await shop.set({ loyaltyPrograms: ['tdBank', 'delta'] })
  const [ada, cardId] = await joinWithCards(shop, 3000)
  for (const slug of ['tdbank', 'deltaskymiles'])
    await link(ada.visitor, 'B1', { page: `/rewards/partnerships/${slug}` })
  const { orderId } = await ada.order(10, cardId)
  for (const cents of [2499, 2500]) await ada.reload(cardId, cents)
  await shop.passMinutes(61)
  t.same(await partnerStars(ada.visitor), [10])
  t.same(await delivered(ada.visitor), [
    { type: 'purchase', amount: 1000 },
    { type: 'reload', amount: 2500 },
  ])

  for (const part of [{ amount: 300 }, {}]) {
    await shop.passMinutes(1)
    await refund(owner, orderId, part)
  }
  t.same((await delivered(ada.visitor)).slice(2), [
    { type: 'refund', amount: 300 },
    { type: 'refund', amount: 700 },
  ])
})

t.test('a bank hears of a refund after an unlinking, and of what it owes after a deletion', async (t) => {
  const page = '/rewards/partnerships/tdbank'
  const eventsFor = async (subject) =>
    (await shop.deps.db.read.select().from(partnerEvents).orderBy(partnerEvents.id))
      .filter((row) => row.subject === subject)
      .map(({ event }) => event.type)
      .sort()
  const [ada, cardId] = await joinWithCards(shop, 3000)
  await link(ada.visitor, 'C1', { page })
  const { orderId } = await ada.order(10, cardId)
  await ada.visitor.post(`${page}/unlink`)
  await link(ada.visitor, 'C2', { page })
  await refund(owner, orderId)
  t.same([await eventsFor('C1'), await eventsFor('C2')], [['purchase', 'refund', 'unlinked'], []])

  await ada.order(5, cardId)
  await shop.passMinutes(120)
  await deleteAccount(ada.visitor)
  t.same(await eventsFor('C2'), ['purchase', 'unlinked'])
  await shop.runJobs()
  t.same(await eventsFor('C2'), [], 'once delivered, they are erased')
})

t.test("a saved connection replaces the sandbox's, and its secret is never shown", async (t) => {
  const base = `http://127.0.0.1:${port}/sandbox/partners/marriottbonvoy`
  const urls = Object.fromEntries(
    ['authorize', 'token', 'userinfo', 'events'].map((name) => [`${name}Url`, `${base}/${name}`]),
  )
  const save = (fields) =>
    owner.post('/admin/partners/marriottbonvoy', { ...urls, clientId: 'ours', clientSecret: 'hush', ...fields })

  t.match(textOf(await save({ tokenUrl: 'token' })), 'Enter a token address')
  t.equal((await save()).statusCode, 303)
  t.notMatch((await owner.get('/admin/partners/marriottbonvoy')).body, 'hush')
  const ada = await joinAsMember(shop)
  t.match(await ada.read(`${HOTEL}/${await link(ada, 'C1')}`), "can't reach our partner", 'the secret is refused')
})
