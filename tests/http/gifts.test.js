import { randomUUID } from 'node:crypto'
import { eq } from 'drizzle-orm'
import sharp from 'sharp'
import t from 'tap'
import { listPaymentMethods } from '#modules/payments'
import { insertFundedCard, newCard } from '#modules/stored-value'
import { gifts } from '#modules/stored-value/gifts/tables'
import { codeOf, joinWithCards, openCardShop } from '../support/cardholder.js'
import { CARDS } from '../support/cards.js'
import { buy, CAKE, cardBehind, giveOne, orderOf, rowFor, send, statusOf, wish } from '../support/gifts.js'
import { inboxOf, joinAsMember, lastLink } from '../support/members.js'
import { answerAt, openLiveShop } from '../support/providers/live-shop.js'
import { NO_SUCH_USER, RELAY_DENIED, startSmtp } from '../support/smtp.js'
import { hiddenFieldsOf, textOf } from '../support/visitor.js'

const FAMILY = '👨‍👩‍👧‍👦'

t.test('gifts', async (t) => {
  const shop = await openCardShop(t, { RATE_LIMITS: 'off' })
  const guest = shop.visitor()

  await t.test('ten copies of one request make one charge and one set of gifts', async (t) => {
    const buyer = shop.visitor()
    const order = await orderOf(buyer, [wish(), wish({ amount: 500 })])
    const answers = await Promise.all(Array.from({ length: 10 }, () => send(buyer, order)))
    t.same(
      answers.map((answer) => answer.json()),
      Array(10).fill({ requestId: order.requestId, delay: 4000 }),
    )
    t.equal((await statusOf(buyer, order, '?zero-retries=true')).statusCode, 202)
    await shop.runJobs()
    t.match((await statusOf(buyer, order, '?zero-retries=true')).json().orderNumber, /^G\w{10}$/, 'with nobody waiting')
    t.equal((await statusOf(shop.visitor(), order)).statusCode, 404, "another session can't read it")
    t.equal((await send(buyer, { ...order, senderName: 'Alex' })).statusCode, 409)
    t.same(await shop.charges(), ['captured 3000'])
    for (const { recipientEmail } of order.egifts) t.equal((await inboxOf(shop, recipientEmail)).length, 1)
  })

  await t.test('each rule has its edge', async (t) => {
    const many = (count, rest) => Array.from({ length: count }, () => wish(rest))
    for (const [name, egifts, code] of [
      ['$4.99', many(1, { amount: 499 }), 'GIFT_AMOUNT_INVALID'],
      ['$5', many(1, { amount: 500 })],
      ['$100', many(1, { amount: 10_000 })],
      ['$100.01', many(1, { amount: 10_001 }), 'GIFT_AMOUNT_INVALID'],
      ['160 letters', many(1, { message: 'a'.repeat(160) })],
      ['161 letters', many(1, { message: 'a'.repeat(161) }), 'GIFT_MESSAGE_INVALID'],
      ['160 emoji', many(1, { message: FAMILY.repeat(160) })],
      ['161 emoji', many(1, { message: FAMILY.repeat(161) }), 'GIFT_MESSAGE_INVALID'],
      ['a long name', many(1, { recipientName: 'a'.repeat(26) }), 'GIFT_RECIPIENT_INVALID'],
      [
        'two addresses in one',
        many(1, { recipientEmail: 'a@example.com\r\nBcc: b@example.com' }),
        'GIFT_RECIPIENT_INVALID',
      ],
      ['10 recipients', many(10)],
      ['11 recipients', many(11), 'GIFT_RECIPIENT_COUNT'],
      ['duplicates', [wish({ recipientEmail: 'a@example.com' }), wish({ recipientEmail: 'A@example.com ' })], '170046'],
      ['two for the sender', many(2, { recipientEmail: 'sam@example.com' })],
      ['a past date', many(1, { deliverAt: '2020-01-01T00:00:00Z' }), 'GIFT_DATE_INVALID'],
    ]) {
      const answer = await buy(guest, egifts)
      t.same([answer.statusCode, codeOf(answer)], [code ? 422 : 200, code], name)
    }
    const stale = await guest.tokenize()
    await shop.passMinutes(6)
    t.equal(codeOf(await buy(guest, many(1), { paymentInstrumentToken: stale })), 'PAYMENT_TOKEN_EXPIRED')
    t.equal(codeOf(await buy(guest, many(2), { paymentType: 'PAYPAL' })), 'GIFT_GROUP_WALLET')
  })

  await t.test('a member pays with a saved method, never with a stored-value card', async (t) => {
    const [{ visitor, methodId, email }, cardId] = await joinWithCards(shop, 5000)
    t.equal(codeOf(await buy(visitor, [wish()], { paymentInstrumentId: cardId })), 'GIFT_PAID_BY_CARD')
    t.equal(codeOf(await buy(guest, [wish()], { paymentInstrumentId: methodId })), 'PAYMENT_METHOD_NOT_FOUND')
    const { orderNumber } = (
      await buy(visitor, [wish({ deliveryMethod: 'link' })], { paymentInstrumentId: methodId, senderEmail: email })
    ).json()
    t.match(await visitor.read('/account/history/egift'), `${orderNumber} · Ready to share`)

    const sent = await lastLink(shop, email, '/gift/sent')
    const [link] = /\/gift\/claim\/[\w-]+/.exec((await visitor.get(sent)).body)
    t.match(await guest.read(link), 'A gift from Sam')
    t.equal((await (await joinAsMember(shop)).get(sent)).statusCode, 404)
  })

  await t.test('without a script, a decline issues nothing and keeps the form', async (t) => {
    const buyer = shop.visitor()
    const form = {
      amount: '2500',
      customAmount: '12.50',
      message: 'Well done',
      recipientName: 'Kit',
      recipientEmail: 'kit@example.com',
      senderName: 'Sam',
      senderEmail: 'sam@example.com',
    }
    const later = { ...form, delivery: 'later', deliverAt: '2027-07-07T09:00', timeZone: 'America/Chicago' }
    t.match(textOf(await buyer.post(`/gift/${CAKE}`, { ...later, deliverAt: '' })), /Well done.*Choose a date and time/)
    await buyer.post(`/gift/${CAKE}`, later)
    const pay = (page, number) =>
      buyer.follow(buyer.post('/gift/pay', { ...hiddenFieldsOf(page.body), number, expiry: '12/45', cvc: '123' }))

    const declined = await pay(await buyer.get(`/gift/${CAKE}`), CARDS.declined)
    t.match(textOf(declined), /Well done.*Your card was declined/)
    t.notOk(await rowFor(shop, 'kit@example.com'))
    t.match(textOf(await pay(declined, CARDS.pays)), /\$12\.50 USD paid.*Arrives Jul 7, 2027, 9:00.AM, Central Time/)
    await pay(declined, CARDS.pays)
    t.equal(
      (await shop.charges()).filter((charge) => charge === 'captured 1250').length,
      1,
      'a second press pays nothing',
    )

    await shop.setClock('2027-07-07T13:59:00Z')
    t.same(await inboxOf(shop, 'kit@example.com'), [])
    await shop.passMinutes(1)
    t.equal((await inboxOf(shop, 'kit@example.com')).length, 1)
  })

  await t.test('a bank that asks for the buyer is waited for', async (t) => {
    const order = await orderOf(guest, [wish()], { card: CARDS.authenticates })
    await send(guest, order)
    const { url } = (await statusOf(guest, order)).json().requiresAction
    t.same(await inboxOf(shop, order.egifts[0].recipientEmail), [])
    const back = await guest.follow(guest.post(new URL(url).pathname, { answer: 'approve' }))
    t.match(textOf(back), 'Your gift is ready')
  })

  await t.test('opening claims nothing, and of two who claim at once one gets it', async (t) => {
    const gift = await giveOne(shop)
    await guest.get(gift.link)
    t.match(await guest.read(gift.sent), '$25.00 USD Sent')
    const rivals = [await joinWithCards(shop, 1000), await joinWithCards(shop, 1000)]
    t.match(await rivals[0][0].visitor.read(gift.link), /As a card of its own On .*\$10\.00/)
    await Promise.all(rivals.map(([{ visitor }, into]) => visitor.post(gift.link, { into })))
    t.same((await Promise.all(rivals.map(([holder]) => holder.balances()))).flat().sort(), [1000, 3500])
    t.match(await guest.read(gift.sent), '$25.00 USD Claimed')
    t.equal(codeOf(await cardBehind(shop, gift.link)), 'GIFT_CLAIMED')
    t.match(
      textOf(await guest.follow(guest.post(gift.sent, { giftId: gift.id, recipientEmail: 'x@example.com' }))),
      "can't be sent again",
    )

    const kept = await giveOne(shop)
    for (const [{ visitor }] of rivals) await visitor.post(kept.link, { into: '' })
    const counts = await Promise.all(rivals.map(async ([holder]) => (await holder.cards()).length))
    t.same(counts, [2, 1], 'a gift that is a card of its own stays with the first to claim it')

    const [full, into] = await joinWithCards(shop, 49_000)
    t.match(
      textOf(await full.visitor.follow(full.visitor.post((await giveOne(shop)).link, { into }))),
      'cannot exceed $500',
    )
  })

  await t.test('a gift joins no card of another currency, and no account while staff have frozen it', async (t) => {
    const gift = await giveOne(shop)
    const marie = await joinAsMember(shop, { country: 'CA' })
    const { cardId: into } = (await marie.json('POST', '/apiproxy/v1/account/cards', {})).json()
    t.match(textOf(await marie.follow(marie.post(gift.link, { into }))), "International cards aren't supported")

    const staff = await shop.signInStaff()
    const { cardId } = await rowFor(shop, gift.recipientEmail)
    await staff.post(`/admin/support/cards/${cardId}/block`, { reason: 'Bought with a stolen card' })
    const [ada, hers] = await joinWithCards(shop, 0)
    await ada.visitor.post(gift.link, { into: hers })
    t.same([await ada.balances(), (await cardBehind(shop, gift.link)).statusCode], [[0], 409])
  })

  await t.test('a gift that was merged takes no load at the till, and a void follows it', async (t) => {
    const gift = await giveOne(shop)
    const { cardNumber } = (await cardBehind(shop, gift.link)).json()
    const staff = await shop.signInStaff()
    const till = (call, body) =>
      staff.json('POST', `/admin/api/till/${call}`, { storeNumber: 'T', requestId: call, ...body })
    await till('charges', { cardNumber, amount: 500 })
    const [ada, into] = await joinWithCards(shop, 0)
    await ada.visitor.post(gift.link, { into })
    t.same(await ada.balances(), [2000])
    t.equal(codeOf(await till('activations', { cardNumber, amount: 1000 })), 'CARD_CLOSED')
    await till('voids', { originalRequestId: 'charges' })
    t.same(await ada.balances(), [2500])
  })

  await t.test('a corrected address ends the old link and the old number', async (t) => {
    const gift = await giveOne(shop)
    const old = (await cardBehind(shop, gift.link)).json()
    t.match(textOf(await guest.post('/gift/balance', old)), '$25.00')
    await guest.post(gift.sent, { giftId: gift.id })
    t.equal((await inboxOf(shop, gift.recipientEmail)).length, 2)

    await guest.post(gift.sent, { giftId: gift.id, recipientEmail: 'right@example.com' })
    t.equal((await guest.get(gift.link)).statusCode, 404)
    t.match(textOf(await guest.post('/gift/balance', old)), "doesn't look right")
    t.equal(
      (await cardBehind(shop, await lastLink(shop, 'right@example.com', '/gift/claim'))).json().balance.amount,
      2500,
    )
  })

  await t.test('a refund voids what is unspent, once', async (t) => {
    const staff = await shop.signInStaff()
    const unused = await giveOne(shop)
    t.match(await staff.read(`/admin/gifts?q=${unused.recipientEmail}`), unused.orderNumber)
    await Promise.all([staff.post(unused.refund), staff.post(unused.refund)])
    t.match(await guest.read(unused.link), 'This gift was cancelled')
    t.equal(
      (await inboxOf(shop, unused.senderEmail)).filter(({ text }) =>
        text.includes('$25.00\u00a0USD is on its way back'),
      ).length,
      1,
    )

    const later = wish({ deliverAt: new Date(shop.deps.clock.now() + 600_000).toISOString() })
    await buy(guest, [later])
    const { id, orderId } = await rowFor(shop, later.recipientEmail)
    await staff.post(`/admin/gifts/orders/${orderId}/${id}/refund`)
    await shop.passMinutes(11)
    t.same(await inboxOf(shop, later.recipientEmail), [], 'one that was refunded before its date is never sent')

    const used = await giveOne(shop)
    const [holder, into] = await joinWithCards(shop, 1000)
    await holder.visitor.post(used.link, { into })
    await holder.order(7, into)
    t.match(textOf(await staff.follow(staff.post(used.refund))), 'Refunded $18.00')
    t.same(await holder.balances(), [1000], "the holder's own money stays")
  })

  await t.test('a card with a number from another system can be checked and registered', async (t) => {
    const card = newCard(shop.deps, 'USD', { number: 'AB1234', pin: '987' })
    await shop.deps.db.tx((tx) => insertFundedCard(shop.deps, tx, card, 350))
    const check = (pin) => guest.json('POST', '/apiproxy/v1/gift/balance', { cardNumber: 'ab-1234', pin })
    t.equal(codeOf(await check('988')), '121001')
    t.equal((await check('987')).json().balance.amount, 350)
    const member = await joinAsMember(shop, { registerCardNumber: 'ab1234', registerCardPin: '987' })
    t.match(await member.read('/account/cards'), '$3.50')
  })

  await t.test('the operator uploads, orders and retires designs', async (t) => {
    const staff = await shop.signInStaff()
    const shelves = async () =>
      (await guest.operation('giftCatalog', { locale: 'en-US' })).categories.map(({ eGifts }) =>
        eGifts.map((each) => each.productNumber),
      )
    t.same(
      (await shelves()).map(({ length }) => length),
      [4, 4, 4, 4, 4, 4],
    )

    const upload = (bytes) => {
      const payload = new FormData()
      payload.set('name', 'Our own')
      payload.set('category', 'birthday')
      payload.set('pictureFile', new Blob([bytes]), 'own.png')
      return staff.send('POST', '/admin/gifts/designs', { payload })
    }
    t.equal((await upload('no picture')).statusCode, 422)
    const picture = await guest.get(`/gift/art/${CAKE}.png`)
    t.equal(picture.headers['cross-origin-resource-policy'], 'cross-origin', 'webmail may show it')
    await upload(picture.rawPayload)
    t.equal((await sharp((await guest.get('/gift/art/20000001.png')).rawPayload).metadata()).width, 1280)

    await shop.runJobs()
    const underWay = await orderOf(guest, [wish({ productNumber: '10000002', amount: 777 })])
    await send(guest, underWay)
    await staff.post('/admin/gifts/designs/10000002', { change: 'retire' })
    await staff.post('/admin/gifts/designs/10000004', { change: 'earlier' })
    t.same((await shelves())[0], ['20000001', CAKE, '10000004', '10000003'])
    t.equal(codeOf(await statusOf(guest, underWay)), 'GIFT_ART_RETIRED')
    t.ok((await shop.charges()).includes('voided 777'))
    t.equal(codeOf(await buy(guest, underWay.egifts)), 'GIFT_ART_RETIRED')
    t.equal((await guest.operation('giftCard', { productNumber: '10000002' })).status, 404)
    t.equal((await guest.operation('giftCard', { productNumber: '20000001' })).altText, 'Our own')
  })

  await t.test('the audit passes, and notices a gift that was changed', async (t) => {
    const { id } = await giveOne(shop)
    t.same(await shop.auditProblems(), [])
    await shop.deps.db.tx((tx) =>
      tx.update(gifts).set({ amountCents: 2600, voidedCents: 1, voidReason: 'refunded' }).where(eq(gifts.id, id)),
    )
    t.match(JSON.stringify(await shop.auditProblems()), /issued for.*reached its card.*left its card.*than was voided/)
  })
})

t.test('no gift is sold in a currency that no store takes', async (t) => {
  const shop = await openCardShop(t, { DEMO_DATA: 'off' })
  t.equal(codeOf(await buy(shop.visitor(), [wish()], { currency: 'CAD' })), '121033')
})

t.test('limits stop stolen cards and guessers', async (t) => {
  const shop = await openCardShop(t, { RATE_LIMITS: 'on' })
  await shop.set({ giftPurchasesPerHour: 2, personDailyLimit: 6000 })
  const attempt = async (rest) =>
    codeOf(await buy(shop.visitor(), [wish()], { senderEmail: `${randomUUID()}@example.com`, ...rest }))
  t.same(
    [await attempt(), await attempt(), await attempt()],
    [undefined, undefined, '121062'],
    'one bank card, many buyers',
  )
  await shop.passMinutes(61)
  t.equal(await attempt(), 'PERSON_DAILY_LIMIT')
  const thief = { senderEmail: 'one@example.com' }
  for (const card of [CARDS.declined, CARDS.expired]) await attempt({ ...thief, card })
  t.equal(await attempt({ ...thief, card: CARDS.authenticates }), '121062', 'one buyer, many bank cards')

  const check = async (pin) =>
    (await shop.visitor().json('POST', '/apiproxy/v1/gift/balance', { cardNumber: '7000000000000013', pin })).statusCode
  t.equal(await check('12345678'), 200)
  for (let guess = 0; guess < 5; guess += 1) t.equal(await check(`0000000${guess}`), 422)
  t.equal(await check('12345678'), 429)
})

t.test('with real mail and a remote provider', async (t) => {
  const smtp = await startSmtp(t)
  const shop = await openLiveShop(t, smtp.settings)
  const buyer = shop.visitor()
  const markup = '<img src=x>'
  const egifts = [wish({ recipientName: markup, message: `${markup}\nline two` })]
  const payment = () => ({ paymentInstrumentToken: shop.stripe.tokenize(CARDS.pays) })

  await shop.set({ smtpPassword: 'wrong' })
  await buy(buyer, egifts, { ...payment(), senderName: 'Sam\r\nBcc: spy@example.com' })
  await shop.pass(1)
  t.same(smtp.received, [])
  await shop.set(smtp.settings)
  await shop.pass(5)
  t.same(
    smtp.received.flatMap(({ recipients }) => recipients).sort(),
    [egifts[0].recipientEmail, 'sam@example.com'].sort(),
    'the mail goes when the server takes it',
  )

  const mail = smtp.received.find(({ recipients }) => recipients[0] !== 'sam@example.com')
  const [link] = /\/gift\/claim\/[\w-]+/.exec(mail.text)
  t.match(mail.subject, 'Sam Bcc: spy@example.com sent you')
  for (const html of [mail.html, (await buyer.get(link)).body]) {
    t.match(html, '&lt;img src=x&gt;\nline two')
    t.notMatch(html, markup)
  }

  const [sent] = /\/gift\/sent\/[\w-]+/.exec(smtp.received.find((each) => each !== mail).text)
  smtp.refusals.push(RELAY_DENIED, NO_SUCH_USER)
  await buyer.post(sent, { giftId: (await rowFor(shop, egifts[0].recipientEmail)).id })
  await shop.pass(1)
  t.notMatch(await buyer.read(sent), 'Not delivered', 'a refusal of us is no bounce')
  await shop.pass(1)
  t.match(await buyer.read(sent), 'Not delivered')

  await shop.deliver('stripe', shop.stripe.dispute('open'))
  await shop.pass(1)
  t.equal(codeOf(await cardBehind(shop, link)), 'GIFT_VOID')
  t.match(await buyer.read(sent), '$25.00 USD was unspent')

  const member = await joinAsMember(shop)
  await member.get(await answerAt((await member.post('/account/payment-method/add/paypal')).headers.location))
  const [{ paymentInstrumentId }] = await listPaymentMethods(shop.deps.db.read, member.member.id)
  t.equal(
    codeOf(await buy(member, [wish(), wish()], { paymentInstrumentId })),
    'GIFT_GROUP_WALLET',
    'whatever it is called',
  )
  t.equal((await buy(member, [wish()], { paymentInstrumentId, paymentType: 'PAYPAL' })).statusCode, 200)
  t.same(await shop.auditProblems(), [])
})
