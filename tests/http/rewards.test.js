import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import { eq } from 'drizzle-orm'
import t from 'tap'
import { adjustStars } from '#modules/loyalty'
import { offerUses } from '#modules/loyalty/offers/tables'
import { starEntries, starLots } from '#modules/loyalty/stars/tables'
import { joinWithCards, openCardShop, refund } from '../support/cardholder.js'
import { CARDS } from '../support/cards.js'
import { inboxOf, lastLink } from '../support/members.js'
import { textOf } from '../support/visitor.js'

const COOKIE = [{ sku: 'A-COOKIE' }]

const shop = await openCardShop(t)
const { db } = shop.deps
const owner = await shop.signInStaff()
await shop.addItem('A-COOKIE', 300)
await shop.addItem('A-MUFFIN', 400)
t.afterEach(async () => assert.deepEqual(await shop.auditProblems(), []))

const adjust = ({ visitor }, stars, id = randomUUID()) =>
  db.tx((tx) => adjustStars(shop.deps, tx, { id, memberId: visitor.member.id, stars, reason: 'Sorry' }))

async function memberWith(stars, ...balances) {
  const joined = await joinWithCards(shop, ...balances)
  await adjust(joined[0], stars)
  return joined
}

const postOffer = (kind, fields) =>
  owner.post(`/admin/offers/new/${kind}`, { title: fields.code, reach: 'code', isOn: 'on', ...fields })

/** Makes it in the console, and gives a way to change it there. */
async function makeOffer(kind, fields) {
  const { location } = (await postOffer(kind, fields)).headers
  if (!location) throw new Error(`${fields.code} was refused`)
  return (changes) => owner.post(location, { title: fields.code, reach: 'code', ...fields, ...changes })
}

const priceOf = async (priced) => (await priced).summary.price

t.test('40 Stars and $12 by card make 64; refunds of $5 and $7 leave 54, then 40', async (t) => {
  const [ada, cardId] = await memberWith(40, 2000)
  const { orderId } = await ada.order(12, cardId)
  t.equal(await ada.stars(), 64)
  await refund(owner, orderId, { amount: 500 })
  t.equal(await ada.stars(), 54)
  await refund(owner, orderId, { amount: 700 })
  t.equal(await ada.stars(), 40)
  t.match(
    await ada.visitor.read('/account/rewards/statement'),
    /refund .* Balance 40 -14 Taken back .* Balance 54 -10 Purchase .* Test store · Balance 64 \+24 Adjusted by us: Sorry/,
  )
})

t.test('tax and tips earn nothing, each tender earns at its rate, and fractions carry over', async (t) => {
  const [ada, cardId] = await joinWithCards(shop, 2000)
  const latte = () => ada.order([{ sku: 'LATTE-12' }], cardId, { storeNumber: '101', tipAmount: 100 })
  await latte()
  t.equal(await ada.stars(), 9)
  await latte()
  t.equal(await ada.stars(), 19)
  await ada.order(10, { [cardId]: 400, [ada.methodId]: 600 })
  t.equal(await ada.stars(), 33)
})

t.test('20 orders racing for the same 100 Stars redeem them once', async (t) => {
  const [ada, cardId] = await memberWith(100, 5000)
  const items = [...COOKIE, { sku: 'DOLLAR' }]
  const quotes = await Promise.all(Array.from({ length: 20 }, () => ada.price(items, 'T', ['STARS_100'])))
  t.match(quotes[0], {
    cart: { offers: [{ code: 'STARS_100', type: 'STAR_REWARD', hasBeenApplied: true }] },
    summary: { price: 100, lineItems: [{ amount: 400 }, { key: 'discount', amount: -300 }] },
  })
  const answers = await Promise.all(quotes.map((quote) => ada.submit(quote, cardId)))
  t.same(
    answers.flatMap(({ error }) => error?.code ?? []),
    Array(19).fill('PRICE_CHANGED'),
  )
  t.same([await ada.stars(), await ada.balances()], [2, [4900]])
})

t.test('a decline gives the Stars back, as does the refund of an order that cost nothing', async (t) => {
  const [ada] = await memberWith(100)
  const priced = await ada.price([...COOKIE, { sku: 'DOLLAR' }], 'T', ['STARS_100'])
  t.ok((await ada.visitor.submit(priced, { card: CARDS.declined })).error)
  t.equal(await ada.stars(), 100)

  const { orderId } = await ada.order(COOKIE, {}, { codes: ['STARS_100'] })
  t.equal(await ada.stars(), 0)
  t.equal((await refund(owner, orderId)).statusCode, 200)
  t.not((await refund(owner, orderId)).statusCode, 200)
  t.equal(await ada.stars(), 100)
})

t.test('an adjustment counts once, and takes no more than there is', async (t) => {
  const [ada] = await memberWith(30)
  await Promise.all([adjust(ada, -20, 'once'), adjust(ada, -20, 'once')])
  t.match(await adjust(ada, -11), { error: { code: 'NOT_ENOUGH_STARS' } })
  t.equal(await ada.stars(), 10)
})

t.test('without a script, a member picks the reward and its line, and is told when it stops applying', async (t) => {
  const [{ visitor }] = await memberWith(100)
  const edit = async (fields) => textOf(await visitor.follow(visitor.post('/menu/cart', fields)))
  await visitor.chooseStore('T')
  for (const name of ['A-COOKIE', 'A-MUFFIN']) await visitor.post(`/menu/product/${name}/single`, { size: 'one' })
  const [, key] = (await visitor.get('/menu/cart')).body.match(/<option value="([^"]+)">\$3.00 off A-COOKIE/)

  t.match(await edit({ action: 'apply-offer', code: 'STARS_100', key }), /\b0 Stars to spend.*Total \$4.00/)
  t.match(await edit({ action: 'apply-offer', code: 'STARS_100' }), "You don't have enough Stars")
  t.match(await edit({ action: 'remove', key }), /can't be applied: .* Nothing in your order qualifies.*Total \$4.00/)
  t.match(await visitor.read('/menu/cart'), '100 Stars to spend')
})

t.test('$10.00 at 20% off with a $2.00 tip is $10.00 paid', async (t) => {
  await makeOffer('percent', { code: 'FIFTH', percent: '20' })
  const [ada, cardId] = await joinWithCards(shop, 1000)
  const { orderId } = await ada.order(10, cardId, { codes: ['fifth'], tipAmount: 200 })
  t.same([await ada.balances(), await ada.stars()], [[0], 16])
  t.match(await ada.visitor.read(`/account/history/${orderId}`), /FIFTH -\$2.00 Tip \$2.00 Total \$10.00/)
})

t.test('of two members racing for a one-use code, one is priced again before any charge', async (t) => {
  await makeOffer('amount', { code: 'ONLY-ONE', cents: '1.23', mostUses: '1' })
  const rivals = [(await joinWithCards(shop))[0], (await joinWithCards(shop))[0]]
  const price = (rival) => rival.price(6, 'T', ['ONLY-ONE'])
  const quotes = await Promise.all(rivals.map(price))
  const before = (await shop.charges()).length
  const answers = await Promise.all(rivals.map((rival, index) => rival.submit(quotes[index], rival.methodId)))
  t.same(
    answers.flatMap(({ error }) => error?.code ?? []),
    ['PRICE_CHANGED'],
  )
  t.same((await shop.charges()).slice(before), ['captured 477'])
  t.match(await price(rivals[0]), { summary: { price: 600 }, cart: { offers: [{ reason: 'OFFER_USED_UP' }] } })

  await refund(owner, answers.find(({ error }) => !error).orderId)
  t.equal(await priceOf(price(rivals[0])), 477, 'a refund frees it')
})

t.test('$2.00 off once a member, without a code, makes two $6.00 orders $4.00 and $6.00', async (t) => {
  const change = await makeOffer('amount', { code: 'FIRST', cents: '2', reach: 'automatic', mostUsesPerMember: '1' })
  const [ada, cardId] = await joinWithCards(shop, 1000)
  await ada.order(6, cardId)
  t.same(await ada.balances(), [600])
  await ada.order(6, cardId)
  t.same(await ada.balances(), [0])
  t.match(textOf(await owner.follow(change({ isOn: '' }))), /Off .*Uses 1 Taken off \$2.00/)
})

t.test('an offer that does not apply says why', async (t) => {
  const [ada] = await joinWithCards(shop)
  const terms = {
    NOT_STARTED: { startsOn: '2027-07-07' },
    ENDED: { endsOn: '2027-07-05' },
    WITHDRAWN: { isOn: '' },
    WRONG_STORE: { storeNumbers: '101, 102' },
    WRONG_HOUR: { hours: 'Mo-Fr 14:00-17:00' },
    NO_ITEM: { products: 'Bakery\r\nlatte' },
    NEEDS_MORE: { minimumCents: '5.01' },
    NOT_ELIGIBLE: { country: 'CA' },
  }
  for (const [code, fields] of Object.entries(terms)) await makeOffer('amount', { code, cents: '1', ...fields })
  const codes = [...Object.keys(terms), 'UNKNOWN']
  const { summary, cart } = await ada.price(5, 'T', codes)
  t.equal(summary.price, 500)
  t.same(
    cart.offers.map(({ reason }) => reason),
    codes.map((code) => `OFFER_${code}`),
  )
  t.equal(cart.offers[6].description, 'Add $0.01 more to use this offer.')
})

t.test("a coupon or reward takes no more than its item costs, and a guest has no member's coupon", async (t) => {
  const [ada] = await memberWith(200)
  await makeOffer('amount', { code: 'BIG', cents: '5', products: 'A-COOKIE', mostUsesPerMember: '1' })
  const items = [...COOKIE, { sku: 'DOLLAR', quantity: 10 }]
  t.equal(await priceOf(ada.price(items, 'T', ['BIG'])), 1000)
  t.match(await ada.price(items, 'T', ['STARS_100', 'STARS_100']), {
    summary: { price: 1000 },
    cart: { offers: [{ amount: 300 }, { reason: 'OFFER_NO_ITEM' }] },
  })
  const order = { storeNumber: 'T', cart: { items, offers: [{ code: 'BIG' }] } }
  t.match(await shop.visitor().operation('priceOrderGuest', { order }), {
    cart: { offers: [{ reason: 'OFFER_NEEDS_SIGN_IN' }] },
  })
})

t.test('rewards come first, then the best one of the coupons and the staff discount', async (t) => {
  const [ada] = await memberWith(100)
  await owner.post('/admin/employees', { numbers: 'E7' })
  await ada.visitor.post('/account/personal/partner', { partnerNumber: 'E7' })
  await makeOffer('percent', { code: 'HALF', percent: '50' })
  const price = (...codes) => ada.price([...COOKIE, { sku: 'DOLLAR', quantity: 10 }], 'T', codes)
  t.match(await price('TRY-TWO', 'STARS_100'), {
    summary: { price: 700 },
    cart: { offers: [{ reason: 'OFFER_OUTDONE' }, { amount: 300 }, { code: 'STAFF', amount: 300 }] },
  })
  t.equal(await priceOf(price('HALF', 'TRY-TWO', 'STARS_100')), 500)
})

t.test('promo links give once, to those whom they name', async (t) => {
  const [ada] = await joinWithCards(shop)
  const redeem = (query) => ada.visitor.read(`/rewards/promo/redeem?${query}`)
  t.match(await redeem(''), 'could not be validated')
  t.match(await redeem('promoCode=NOT_STARTED'), 'too soon')
  for (const limit of ['market=CA', 'eligibilitydate=2099-01-01', 'eligibilitydate=soon'])
    t.match(await redeem(`promoCode=HELLO&${limit}`), 'not eligible', limit)
  await makeOffer('stars', { code: 'NORTH', stars: '5', country: 'CA' })
  for (const [promoCode, code] of Object.entries({ ' ': '1009', NOWHERE: '1002', NORTH: '1010' }))
    t.match(await ada.visitor.operation('redeemPromoCode', { promoCode }), { error: { code } })
  const racing = await Promise.all(
    [1, 2, 3].map(() => ada.visitor.operation('redeemPromoCode', { promoCode: 'hello' })),
  )
  t.same(racing.map(({ message, error }) => message ?? error.code).sort(), [
    '1005',
    '1005',
    "We've added 100 Stars to your balance.",
  ])
  t.equal(await ada.stars(), 100)

  t.notMatch(await ada.visitor.read('/account/for-you'), 'Two dollars off')
  t.match(await redeem('promoCode=TRY-TWO&market=us&eligibilitydate=2020-01-01'), /Success! Two dollars off is saved/)
  for (const page of ['for-you', 'rewards']) t.match(await ada.visitor.read(`/account/${page}`), 'Two dollars off')

  shop.deps.env.rateLimits = true
  for (let guess = 0; guess < 20; guess++) await ada.visitor.operation('redeemPromoCode', { promoCode: `NO-${guess}` })
  t.match(await ada.price(5, 'T', ['HALF']), { error: { code: 'TOO_MANY_ATTEMPTS' } })
  shop.deps.env.rateLimits = false
})

t.test('what a member gets once waits for a confirmed address', async (t) => {
  await shop.set({ offersNeedConfirmedEmail: true })
  t.teardown(() => shop.set({ offersNeedConfirmedEmail: false }))
  await makeOffer('amount', { code: 'ONCE-EACH', cents: '1', mostUsesPerMember: '1' })
  const [ada] = await joinWithCards(shop)
  const redeem = () => ada.visitor.read('/rewards/promo/redeem?promoCode=HELLO')
  t.match(await redeem(), 'Confirm your email address first')
  t.match(await ada.price(5, 'T', ['ONCE-EACH']), {
    summary: { price: 500 },
    cart: { offers: [{ reason: 'OFFER_NEEDS_CONFIRMED_EMAIL' }] },
  })

  await ada.visitor.post(await lastLink(shop, ada.email, '/account/confirm-email'))
  t.match(await redeem(), 'Success!')
  t.equal(await priceOf(ada.price(5, 'T', ['ONCE-EACH'])), 400)
})

t.test('challenges and multipliers count after opting in, and a refund undoes them', async (t) => {
  await makeOffer('challenge', { code: 'TWICE', stars: '50', orders: '2' })
  await makeOffer('multiplier', { code: 'DOUBLE', times: '2' })
  const change = await makeOffer('multiplier', { code: 'TRIPLE', times: '3' })
  const [ada] = await joinWithCards(shop)
  const join = async (code) => (await ada.visitor.get(`/rewards/promo/join/${code}`)).headers.location.split('/').at(-1)
  const order = () => ada.order(5, ada.methodId)
  await order()
  t.same(
    [await join('TWICE'), await join('TWICE'), await join('DOUBLE'), await join('TRIPLE'), await join('HELLO')],
    ['success', 'active-external', 'success-multiplier', 'success-multiplier', 'error'],
  )
  const first = await order()
  t.equal(await ada.stars(), 5 + 15, 'the best multiplier alone')
  await order()
  t.equal(await ada.stars(), 5 + 15 + 15 + 50)
  await refund(owner, first.orderId)
  t.equal(await ada.stars(), 5 + 15)
  for (const _ of [1, 2]) await order()
  t.equal(await ada.stars(), 5 + 15 * 3 + 50, 'a challenge pays once')

  await change({ isOn: 'on', endsOn: '2027-07-01' })
  t.equal(await join('TRIPLE'), 'expired-multiplier')
  t.match(await shop.visitor().read('/rewards/promo/opt-in/expired-multiplier'), 'This event is over.')
  t.match(await shop.visitor().read('/rewards/promo/opt-in/anything/else'), /Uh oh!.*Customer service/)
})

t.test('the feed offers a challenge with its hours in words, then shows its progress', async (t) => {
  await makeOffer('challenge', {
    code: 'MORNINGS',
    minimumCents: '5',
    reach: 'listed',
    stars: '20',
    orders: '2',
    hours: 'Mo-Fr 07:00-11:30,14:00-17:00',
  })
  const [ada] = await joinWithCards(shop)
  const home = () => ada.visitor.read('/account/for-you')
  t.match(
    await home(),
    'MORNINGS Count me in 20 bonus Stars for 2 orders · Orders of $5.00 or more · Monday–Friday 7:00 AM–11:30 AM, 2:00 PM–5:00 PM',
  )

  await ada.visitor.post('/rewards/promo/join/MORNINGS')
  for (const dollars of [4, 5]) await ada.order(dollars, ada.methodId)
  t.match(await home(), "MORNINGS You're in")
  const { streamItems } = (
    await ada.visitor.get('/apiproxy/v1/stream-items?streamItemTypes=RewardsEvent&locale=fr-CA')
  ).json()
  t.match(
    streamItems.find(({ rewardsEvent }) => rewardsEvent.code === 'MORNINGS'),
    {
      content: { item: { legalfooter: /lundi–vendredi 0?7\sh\s00–11\sh\s30/ } },
      rewardsEvent: { isJoined: true, orders: 1 },
    },
  )
})

t.test('the console keeps what was typed and says what is wrong', async (t) => {
  const page = await postOffer('amount', { code: 'STARS_1', title: '<b>', cents: '1.234', hours: 'teatime' })
  t.match(textOf(page), /Enter an amount.*Enter a code.*Enter hours/)
  t.match(page.body, 'value="&lt;b&gt;"')
  t.match(textOf(await postOffer('item', { code: 'hello' })), 'Another offer has this code')
  t.match(textOf(await postOffer('item', { code: 'NEW', products: 'Soup' })), /no product .* Soup/)
  t.match(
    await owner.read('/admin/offers?q=only&kind=amount&status=live'),
    /Status ONLY-ONE ONLY-ONE \$1.23 off [^$]*$/,
  )
})

t.test('the audit finds Stars that were tampered with', async (t) => {
  const [ada, cardId] = await memberWith(100, 500)
  const { orderId } = await ada.order([...COOKIE, { sku: 'DOLLAR' }], cardId, { codes: ['STARS_100'] })
  const use = await db.read.select().from(offerUses).where(eq(offerUses.orderId, orderId)).get()
  const earned = `earned:${orderId}`
  for (const [table, id, change, problem] of [
    [starEntries, use.id, { balanceMilli: 1 }, "doesn't follow"],
    [starLots, earned, { leftMilli: 1999 }, 'other Stars to spend'],
    [starLots, earned, { milliStars: 2001 }, 'its lot began with'],
    [starLots, earned, { reclaimedMilli: 1 }, 'out of proportion'],
    [offerUses, use.id, { stars: 25 }, "weren't spent"],
    [starEntries, earned, { kind: 'redeemed' }, 'neither a reward'],
    [offerUses, use.id, { heldFor: 'gone' }, 'held for no payment'],
  ]) {
    const row = await db.read.select().from(table).where(eq(table.id, id)).get()
    const write = (values) => db.tx((tx) => tx.update(table).set(values).where(eq(table.id, id)))
    await write(change)
    t.match((await shop.auditProblems()).join(), problem)
    await write(row)
  }
})

// The tests from here on move the clock by months.

t.test('the birthday reward lasts a week, and a new birthday does not bring another', async (t) => {
  const [ada] = await joinWithCards(shop)
  const bornOn = (birthDay) =>
    ada.visitor.post('/account/profile', { firstName: 'Ada', lastName: 'L', birthMonth: '08', birthDay })
  const treat = () => ada.price([{ sku: 'LATTE-12' }], 'T', ['BIRTHDAY'])
  await bornOn('10')
  await shop.setClock('2027-08-17T14:00:00Z')
  t.equal(await priceOf(treat()), 475)
  await bornOn('11')
  t.ok((await ada.submit(await treat(), {})).orderToken)
  await bornOn('17')
  t.match((await treat()).cart.offers, [{ reason: 'OFFER_ALREADY_USED' }])
})

t.test('Stars from 10 January go on 1 August, after a warning, except in Ontario', async (t) => {
  await shop.addStore({ storeNumber: 'ON', country: 'CA', region: 'ON' })
  await shop.setClock('2028-01-10T15:00:00Z')
  const [[ada], [bob]] = [await joinWithCards(shop), await joinWithCards(shop)]
  await ada.order(12, ada.methodId)
  await bob.order(12, bob.methodId, { storeNumber: 'ON' })
  t.same((await ada.visitor.operation('expiringStars', {})).loyaltyProgram.expiringStars, [
    { stars: 12, date: '2028-08-01' },
  ])
  t.match(await ada.visitor.read('/account/rewards'), 'Expiring Stars Aug 1, 2028 12 Stars')
  t.match(await ada.visitor.read('/account/rewards/how-it-works'), /2 Stars per dollar.*6 full months/)

  await shop.setClock('2028-08-01T03:59:00Z')
  t.equal(await ada.stars(), 12)
  t.equal((await inboxOf(shop, ada.email))[0].subject, '12 Stars will expire on Aug 1, 2028')
  await shop.setClock('2028-08-01T04:00:00Z')
  t.same([await ada.stars(), await bob.stars()], [0, 12])
  await shop.runJobs()
  t.match(await ada.visitor.read('/account/rewards'), 'Expired Aug 1, 2028 · Balance 0 -12')
})
