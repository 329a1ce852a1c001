import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import { isNull, sql } from 'drizzle-orm'
import t from 'tap'
import { cards } from '#modules/stored-value/cards/tables'
import { importCards, openCardShop, refund, withCards } from '../support/cardholder.js'
import { PASSWORD } from '../support/installation.js'
import {
  addPhone,
  askForReset,
  changeAddress,
  confirmAddress,
  deleteAccount,
  isSignedIn,
  joinAsMember,
  lastCode,
  lastLink,
  signIn,
} from '../support/members.js'
import { rerunMigration } from '../support/migrations.js'
import { hiddenFieldsOf, textOf } from '../support/visitor.js'

const DELETE = '/account/settings/privacy/delete'
const A_DAY = 25 * 60

const shop = await openCardShop(t)
await shop.addItem('THIRTY', 3000)
const owner = await shop.signInStaff()
t.afterEach(async () => assert.deepEqual(await shop.auditProblems(), []))

const newAddress = () => `${randomUUID()}@example.com`

async function join(emailAddress = newAddress(), fields = {}) {
  return (await withCards(await joinAsMember(shop, { emailAddress, ...fields })))[0]
}

/** A day later, when no order is under way and transfers aren't paused. */
async function leave({ visitor }) {
  await shop.passMinutes(A_DAY)
  return deleteAccount(visitor)
}

async function makeOffer(kind, fields) {
  const made = await owner.post(`/admin/offers/new/${kind}`, {
    title: fields.code,
    reach: 'code',
    isOn: 'on',
    ...fields,
  })
  assert.equal(made.statusCode, 303)
}

const refusalOf = async (holder, code) => (await holder.price([{ sku: 'LATTE-12' }], 'T', [code])).cart.offers[0].reason

const till = (call, body) =>
  owner.json('POST', `/admin/api/till/${call}`, { storeNumber: 'T', requestId: randomUUID(), ...body })

t.test('what a member gets once, an address gets once', async (t) => {
  await makeOffer('amount', { code: 'ONCE', cents: '1', mostUsesPerMember: '1' })
  await makeOffer('amount', { code: 'TWICE', cents: '1', mostUsesPerMember: '2' })
  await makeOffer('challenge', { code: 'FIRST-ORDER', stars: '50', orders: '1', reach: 'listed' })
  const bornToday = ({ visitor }) => {
    const [, birthMonth, birthDay] = new Date(shop.deps.clock.now()).toISOString().slice(0, 10).split('-')
    return visitor.post('/account/profile', { firstName: 'Ada', lastName: 'L', birthMonth, birthDay })
  }
  async function settleIn(email) {
    const ada = await join(email)
    await shop.passMinutes(8 * A_DAY)
    await bornToday(ada)
    await ada.visitor.get('/rewards/promo/redeem?promoCode=HELLO')
    await ada.visitor.get('/rewards/promo/join/FIRST-ORDER')
    return ada
  }

  const first = await settleIn()
  for (const code of ['ONCE', 'TWICE']) await first.order(5, first.methodId, { codes: [code] })
  await first.order([{ sku: 'LATTE-12' }], {}, { codes: ['BIRTHDAY'] })
  t.equal(await first.stars(), 158)
  await leave(first)

  const second = await settleIn(first.email.toUpperCase())
  t.equal(await refusalOf(second, 'ONCE'), 'OFFER_ALREADY_USED')
  t.equal(await refusalOf(second, 'BIRTHDAY'), 'OFFER_ALREADY_USED')
  t.ok((await second.order(5, second.methodId, { codes: ['TWICE'] })).orderId, 'a use that was left is still there')
  t.equal(await refusalOf(second, 'TWICE'), 'OFFER_ALREADY_USED')
  t.equal(await second.stars(), 4, "neither the code's Stars nor the challenge's")
  await leave(second)

  await shop.passMinutes(330 * 24 * 60)
  const third = await settleIn(first.email)
  t.equal(await refusalOf(third, 'TWICE'), 'OFFER_ALREADY_USED')
  t.equal(await refusalOf(third, 'BIRTHDAY'), undefined, 'a birthday comes round again')
})

t.test('moving an account to another address frees the old one of nothing', async (t) => {
  const ada = await join()
  const elsewhere = newAddress()
  for (const code of ['ONCE', 'TWICE']) await ada.order(5, ada.methodId, { codes: [code] })
  await changeAddress(shop, ada.visitor, elsewhere)
  await changeAddress(shop, ada.visitor, ada.email)
  t.equal(await refusalOf(ada, 'TWICE'), undefined, 'coming back counts no use twice')

  await changeAddress(shop, ada.visitor, elsewhere)
  t.equal(await refusalOf(await join(ada.email), 'ONCE'), 'OFFER_ALREADY_USED')
  await leave(ada)
  t.equal(await refusalOf(await join(elsewhere), 'ONCE'), 'OFFER_ALREADY_USED')
})

t.test('rejoining makes nobody a new member', async (t) => {
  const ada = await join()
  await shop.passMinutes(A_DAY)
  await leave(ada)
  const today = new Date(shop.deps.clock.now()).toISOString().slice(0, 10)
  await makeOffer('amount', { code: 'WELCOME', cents: '1', joinedFrom: today })
  const again = await join(ada.email)
  t.equal(await refusalOf(again, 'WELCOME'), 'OFFER_NOT_ELIGIBLE')
  await again.visitor.get(`/rewards/promo/redeem?promoCode=HELLO&eligibilitydate=${today}`)
  t.equal(await again.stars(), 0)
  t.equal(await refusalOf(await join(), 'WELCOME'), undefined)
})

/** Earns 30 Stars, spends 25 of them, and is refunded the 30. */
async function joinAndOwe25() {
  const ada = await join()
  const { orderId } = await ada.order([{ sku: 'THIRTY' }], ada.methodId)
  const { cardNumber } = (await ada.call('POST', '', {})).json()
  assert.equal((await till('redemptions', { cardNumber, rewardCode: 'STARS_25' })).statusCode, 200)
  await refund(owner, orderId)
  return ada
}

async function starsAfterEarning(holder, dollars) {
  await holder.order(dollars, holder.methodId)
  return holder.stars()
}

t.test('a debt of Stars waits at the address until it is paid off', async (t) => {
  const first = await joinAndOwe25()
  await leave(first)
  await leave(await join(first.email))
  const third = await join(first.email)
  t.equal(await starsAfterEarning(third, 10), 0)
  t.match(await third.visitor.read('/account/rewards/statement'), /Owed by an earlier account .* Balance -25/)
  await leave(third)
  const fourth = await join(first.email)
  t.equal(await starsAfterEarning(fourth, 20), 5)
  await leave(fourth)
  t.equal(await starsAfterEarning(await join(first.email), 1), 1)
})

t.test('it waits at every address that its member had, and is paid once', async (t) => {
  const [ada, elsewhere] = [await joinAndOwe25(), newAddress()]
  await changeAddress(shop, ada.visitor, elsewhere)
  await leave(ada)
  await leave(await join(elsewhere))

  const other = await join()
  await other.order([{ sku: 'THIRTY' }], other.methodId)
  await changeAddress(shop, other.visitor, ada.email)
  t.equal(await other.stars(), 5, 'moving to the address takes it on too')
  t.equal(await starsAfterEarning(await join(elsewhere), 3), 3)
})

/** One $25 gift. Gives the receipt's link to its order. */
async function buyGift(buyer, wish = {}) {
  const [requestId, senderEmail] = [randomUUID(), newAddress()]
  const gift = { productNumber: '10000001', amount: 2500, recipientName: 'Robin', message: 'Hi', ...wish }
  await buyer.json('POST', '/apiproxy/v1/gift/gift-purchase', {
    requestId,
    paymentType: 'CREDIT_CARD',
    paymentInstrumentToken: await buyer.tokenize(),
    senderName: 'Sam',
    senderEmail,
    egifts: [{ ...gift, deliveryMethod: gift.recipientEmail ? 'email' : 'link' }],
  })
  await buyer.get('/apiproxy/v1/gift/gift-purchase-status', { 'x-request-id': requestId })
  return lastLink(shop, senderEmail, '/gift/sent')
}

const cardBehind = (link) =>
  shop
    .visitor()
    .json('POST', '/apiproxy/v1/account/cards/get-card-info-from-token', { cashstarToken: link.split('/').at(-1) })

async function giveGift() {
  const recipientEmail = newAddress()
  const sent = await buyGift(shop.visitor(), { recipientEmail })
  const { giftId } = hiddenFieldsOf((await shop.visitor().get(sent)).body)
  const link = await lastLink(shop, recipientEmail, '/gift/claim')
  const readdress = async () => {
    const buyer = shop.visitor()
    return textOf(await buyer.follow(buyer.post(sent, { giftId, recipientEmail: newAddress() })))
  }
  return { link, readdress, ...(await cardBehind(link)).json() }
}

t.test("a gift's link stays dead once its card has been in an account", async (t) => {
  const ways = {
    'joining with its number': ({ cardNumber, pin }) =>
      join(newAddress(), { registerCardNumber: cardNumber, registerCardPin: pin }),
    'registering its number': async ({ cardNumber, pin }) => {
      const ada = await join()
      await ada.call('POST', '', { cardNumber, pin })
      return ada
    },
  }
  for (const [way, claim] of Object.entries(ways)) {
    const gift = await giveGift()
    await leave(await claim(gift))
    t.equal((await cardBehind(gift.link)).json().error?.code, 'GIFT_CLAIMED', way)
    t.equal((await shop.visitor().get(`${gift.link}/barcode.png`)).statusCode, 404)
    const holder = await join()
    await holder.visitor.post(gift.link)
    t.same(await holder.balances(), [])
    await gift.readdress()
    t.equal((await till('charges', { cardNumber: gift.cardNumber, amount: 2500 })).statusCode, 200, 'its number pays')
  }
})

t.test('upgrading ends the links that earlier deletions revived, and no others', async (t) => {
  const traces = {
    reload: (ada, { cardId }) => ada.reload(cardId, 10_000),
    order: (ada, { cardId }) => ada.order(1, cardId),
    till: (_, { cardNumber }) => till('reloads', { cardNumber, amount: 1000 }),
  }
  const revived = {}
  for (const [name, leaveTrace] of Object.entries(traces)) {
    const { link, cardNumber, pin } = await giveGift()
    const ada = await join(newAddress(), { registerCardNumber: cardNumber, registerCardPin: pin })
    await leaveTrace(ada, (await ada.cards())[0])
    await leave(ada)
    revived[name] = link
  }
  const unclaimed = await giveGift()
  await till('reloads', { cardNumber: unclaimed.cardNumber, amount: 100 })

  await shop.deps.db.tx((tx) => tx.update(cards).set({ registeredAt: null }).where(isNull(cards.memberId)))
  t.equal((await cardBehind(revived.reload)).statusCode, 200, 'as release 0.1.0 left it')
  // The table that the migration was written for.
  const asItWas = sql`create view till_transactions as select card_id, stars from card_operations join till_receipts using (id)`
  await shop.deps.db.tx((tx) => tx.run(asItWas))
  await rerunMigration(shop, 'claimed-gift-cards')

  for (const [name, link] of Object.entries(revived)) t.equal((await cardBehind(link)).statusCode, 409, name)
  t.equal((await cardBehind(unclaimed.link)).statusCode, 200)
})

t.test("a gift that was spent and reloaded with the same amount can't be readdressed", async (t) => {
  const { cardNumber, readdress } = await giveGift()
  await till('charges', { cardNumber, amount: 2500 })
  await till('reloads', { cardNumber, amount: 2500 })
  await readdress()
  t.equal((await till('charges', { cardNumber, amount: 2500 })).statusCode, 200)
})

t.test("deleting shows an unshared gift's link, and its receipt keeps opening", async (t) => {
  const ada = await join()
  const earlier = hiddenFieldsOf((await ada.visitor.get(DELETE)).body)
  const sent = await buyGift(ada.visitor)
  t.match(textOf(await ada.visitor.post(DELETE, { ...earlier, understood: 'on' })), 'Copy its link')

  const [link] = /\/gift\/claim\/[\w-]+/.exec((await leave(ada)).body)
  t.match((await shop.visitor().get(sent)).body, link)
  const robin = await join()
  await robin.visitor.post(link)
  t.same(await robin.balances(), [2500])
  const { giftsReceived } = (await robin.visitor.post('/account/settings/privacy/data')).json()
  t.match(giftsReceived, [{ senderName: 'Sam', message: 'Hi' }])
})

t.test('the deletion page says truly whether a frozen card will pay', async (t) => {
  const [ada, own, blocked] = await withCards(await joinAsMember(shop), 1000, 2000)
  const [{ cardNumber }, { cardNumber: blockedNumber }] = await ada.cards()
  await ada.visitor.post(`/account/cards/${own}/freeze`)
  await owner.post(`/admin/support/cards/${blocked}/block`, { reason: 'Fraud' })
  t.equal((await till('charges', { cardNumber, amount: 100 })).statusCode, 422)

  t.match(textOf(await leave(ada)), /Deleting your account unfreezes it.*We froze this card. It won't pay/)
  t.equal((await till('charges', { cardNumber, amount: 100 })).statusCode, 200)
  t.equal((await till('charges', { cardNumber: blockedNumber, amount: 100 })).statusCode, 422)
})

t.test('a stranger who joins with the address of an imported card', async (t) => {
  const NEW_PASSWORD = 'a cortado, please'
  async function lieInWait(cardNumber) {
    const stranger = await join()
    await importCards(shop, `card_number,balance,email\n${cardNumber},180.00,${stranger.email}`)
    return [stranger, await lastLink(shop, stranger.email, '/account/confirm-email')]
  }
  const reset = async (email) =>
    shop.visitor().post(`/account/reset-password/${await askForReset(shop, email)}`, { newPassword: NEW_PASSWORD })

  await t.test('gets nothing from a press elsewhere, and is signed out by a reset', async (t) => {
    const [stranger, link] = await lieInWait('6011000000000017')
    const browser = shop.visitor()
    t.match(textOf(await browser.post(link)), 'Enter a password')
    t.equal((await browser.post(link, { password: 'a wrong guess' })).statusCode, 401)
    t.same(await stranger.balances(), [])

    await reset(stranger.email)
    t.notOk(await isSignedIn(stranger.visitor))
    await signIn(browser, stranger.email, NEW_PASSWORD)
    t.same(await (await withCards(Object.assign(browser, { member: {} })))[0].balances(), [18_000])
  })

  await t.test('gets nothing by adding a second step of their own, which the password does not skip', async (t) => {
    const [stranger, link] = await lieInWait('6011000000000025')
    await addPhone(shop, stranger.visitor, '+12125550177')
    const browser = shop.visitor()
    const challenge = (await browser.post(link, { password: PASSWORD })).headers.location
    t.match(challenge, /^\/account\/signin\/code/)
    t.same(await stranger.balances(), [])
    const code = await lastCode(shop, '+12125550177')
    t.match(textOf(await browser.follow(browser.post(challenge, { code }))), 'Your email is confirmed')
  })

  await t.test('keeps no session through the confirmation, however it was come by', async (t) => {
    for (const [cardNumber, isSignedInFirst] of [
      ['6011000000000058', false],
      ['6011000000000066', true],
    ]) {
      const [stranger, link] = await lieInWait(cardNumber)
      const browser = shop.visitor()
      if (isSignedInFirst) await signIn(browser, stranger.email)
      await browser.post(link, { password: PASSWORD })
      t.same([await isSignedIn(stranger.visitor), await isSignedIn(browser)], [false, true])
    }
  })

  await t.test('is no obstacle to a member who confirms, at home or with the password', async (t) => {
    const [ada] = await lieInWait('6011000000000033')
    await confirmAddress(shop, ada.visitor)
    const [bob, link] = await lieInWait('6011000000000041')
    t.match(textOf(await shop.visitor().post(link, { password: PASSWORD })), 'Your email is confirmed')
    await signIn(bob.visitor, bob.email)
    t.same([await ada.balances(), await bob.balances()], [[18_000], [18_000]])
  })
})
