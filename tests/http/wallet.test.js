import t from 'tap'
import { forgetWallet, savedSource } from '#modules/payments'
import { CARDS, visaNumber } from '../support/cards.js'
import { joinAsMember } from '../support/members.js'
import { answerAt, openLiveShop } from '../support/providers/live-shop.js'
import { openShop } from '../support/shop.js'
import { textOf } from '../support/visitor.js'

const WALLET = '/account/payment-method'
const API = '/apiproxy/v1/account/payment-methods'
const CARD = { number: CARDS.pays, expiry: '12/45', cvc: '123' }
const HOME = {
  firstName: 'Ada',
  lastName: 'Lovelace',
  addressLine1: '1 Bean St',
  addressLine2: '',
  city: 'Boston',
  countrySubdivision: 'MA',
  postalCode: '02108',
  country: 'US',
  phoneNumber: '+1 (617) 555-0100',
}

const methodsOf = async (member) => (await member.get(API)).json().paymentMethods
const save = (member, paymentInstrumentToken, more) => member.json('POST', API, { paymentInstrumentToken, ...more })
const addCard = async (member, number) => (await save(member, await member.tokenize(number))).json().paymentInstrumentId
const addAddress = (member, changes) => member.operation('createAddress', { input: { ...HOME, ...changes } })
const submit = async (member, path, fields) => textOf(await member.follow(member.post(WALLET + path, fields)))

t.test('a member adds, renames, prefers and removes cards without a script', async (t) => {
  const ada = await joinAsMember(await openShop(t))
  t.match(await ada.read(WALLET), 'You have none saved yet')
  t.match(
    await submit(ada, '/add/credit-card', { ...CARD, number: '4242', cvc: '' }),
    /Enter a Visa.*Enter the 3 or 4 digits/,
  )
  t.match(await submit(ada, '/add/credit-card', CARD), 'Added Visa ending in 4242')

  const added = await ada.post(`${WALLET}/add/credit-card?returnUrl=/menu/cart%23pay`, {
    ...CARD,
    number: '5555555555554444',
  })
  t.equal(added.headers.location, '/menu/cart#pay')
  const [first, second] = await methodsOf(ada)
  t.match(
    [first, second],
    [
      { accountNumberLastFour: '4242', isDefault: true, expYear: 2045 },
      { paymentType: 'mastercard', isDefault: false },
    ],
  )

  const which = `?paymentInstrumentId=${second.paymentInstrumentId}`
  t.match(await submit(ada, `/edit/credit-card${which}`, { nickname: 'x'.repeat(26) }), 'Keep the nickname to 25')
  t.match(await submit(ada, `/edit/credit-card${which}`, { nickname: '<b>Work</b>' }), '<b>Work</b>')
  const preferred = await ada.post(`${WALLET}/default${which}&returnUrl=//other.example`)
  t.equal(preferred.headers.location, WALLET, 'another site is no place to return to')
  t.match(await methodsOf(ada), [{ accountNumberLastFour: '4444', isDefault: true }, { isDefault: false }])

  t.match(await submit(ada, `/remove${which}`), 'Removed Mastercard ending in 4444')
  t.same(await methodsOf(ada), [first], 'the one that is left is the default again')
})

t.test('the same token is one method, and a wallet holds ten', async (t) => {
  const ada = await joinAsMember(await openShop(t))
  const token = await ada.tokenize()
  const answers = await Promise.all([save(ada, token), save(ada, token)])
  t.same(answers[0].json(), answers[1].json())
  t.match((await save(ada, 'made-up')).json(), { error: { code: '121043' } })

  await Promise.all(Array.from({ length: 12 }, (_, serial) => addCard(ada, visaNumber(serial))))
  t.equal((await methodsOf(ada)).length, 10)
  t.match(await submit(ada, '/add/credit-card', CARD), 'You can keep 10 payment methods')
})

t.test('a card that is saved again is brought up to date, and stays one method', async (t) => {
  const shop = await openShop(t)
  const ada = await joinAsMember(shop)
  const paymentInstrumentId = await addCard(ada)
  await addCard(ada, visaNumber(1))
  await ada.json('PATCH', `${API}/${paymentInstrumentId}`, { nickname: 'Work' })

  t.match(await submit(ada, '/add/credit-card', { ...CARD, expiry: '03/48' }), 'Visa ending in 4242 was already saved')
  const renewed = { paymentInstrumentId, nickname: 'Work', expMonth: 3, expYear: 2048, isDefault: true }
  t.match(await methodsOf(ada), { length: 2, 0: renewed })
  t.same(await Promise.all([addCard(ada), addCard(ada)]), [paymentInstrumentId, paymentInstrumentId])
  t.not(await addCard(await joinAsMember(shop)), paymentInstrumentId)
})

t.test('Stripe keeps one token for a card that is saved again, with or without a challenge', async (t) => {
  const shop = await openLiveShop(t)
  const ada = await joinAsMember(shop)
  for (const number of [CARDS.pays, CARDS.authenticates]) {
    const tokens = [1, 2, 3].map(() => shop.stripe.tokenize(number))
    const ids = new Set()
    for (const token of [...tokens, tokens[1]]) {
      const { requiresAction } = (await save(ada, token)).json()
      if (requiresAction) await ada.get(await answerAt(requiresAction.url))
      ids.add((await save(ada, token)).json().paymentInstrumentId)
    }
    await shop.runJobs()
    t.equal(ids.size, 1)
    const { token } = (await savedSource(shop.deps, ada.member.id, [...ids][0])).value
    const kept = [...shop.stripe.methods.values()].filter((method) => number.endsWith(method.card.last4))
    t.same(
      kept.map(({ customer, id }) => `${customer}/${id}`),
      [token],
    )
  }
})

t.test('trying card after card is stopped', async (t) => {
  const shop = await openShop(t, { RATE_LIMITS: 'on' })
  const ada = await joinAsMember(shop)
  for (let attempt = 0; attempt < 12; attempt += 1) await save(ada, `guess-${attempt}`)
  const stopped = await save(ada, await ada.tokenize())
  t.match([stopped.statusCode, stopped.json()], [429, { error: { code: '121062' } }])
  await shop.passMinutes(24 * 60)
  t.ok(await addCard(ada), 'until the next day')
})

t.test('the sandbox plays PayPal and Venmo, where the operator allows them', async (t) => {
  const shop = await openShop(t)
  const ada = await joinAsMember(shop)
  const link = async (wallet, answer) => {
    const { headers } = await ada.post(`${WALLET}/add/${wallet}`)
    t.match(await ada.read(headers.location), 'This page stands in for')
    return textOf(await ada.follow(ada.post(headers.location, { answer })))
  }
  t.match(await link('paypal', 'refuse'), "didn't get your approval")
  t.same(await methodsOf(ada), [])
  t.match(await link('paypal', 'approve'), 'Added PayPal')

  const options = { creditCard: false, giftCard: false, paypal: false, venmo: true, campusCard: false }
  await shop.set({ newPaymentOptionEnabled: options })
  t.match(await link('venmo', 'approve'), 'Added Venmo')
  t.match(await methodsOf(ada), [{ paymentType: 'paypal' }, { orderPaymentType: 'VENMO' }])
  t.notMatch(await ada.read(WALLET), /Credit or debit card|Register a gift card|Link your account/)
  for (const path of ['credit-card', 'paypal']) t.equal((await ada.get(`${WALLET}/add/${path}`)).statusCode, 404)
  t.match((await save(ada, await ada.tokenize())).json(), { error: { code: 'PAYMENT_OPTION_OFF' } })
  t.match(await submit(ada, '/add/paypal'), "can't be added here")
})

t.test('billing addresses, by page and by operation', async (t) => {
  const ada = await joinAsMember(await openShop(t))
  const refused = await ada.post(`${WALLET}/add/billing-address`, {
    ...HOME,
    city: '',
    country: 'CA',
    phoneNumber: '555',
  })
  t.match(textOf(refused), /Enter a city.*Choose a state or province.*Enter a ZIP code.*10-digit phone/)
  t.match(refused.body, 'value="1 Bean St"', 'what was typed is kept')
  t.match(await submit(ada, '/add/billing-address', HOME), 'Added your new billing address')

  const { addressId } = await addAddress(ada)
  t.match(await ada.operation('addressList'), {
    addressList: { length: 1, 0: { addressId, type: 'billing', phoneNumber: '6175550100', addressLine2: null } },
  })
  t.match(
    await submit(ada, `/edit/billing-address?addressId=${addressId}`, { ...HOME, city: 'Salem' }),
    /Salem, MA.*Updated your billing address/,
  )
  const toronto = { ...HOME, addressId, country: 'CA', countrySubdivision: 'on', postalCode: 'm5v 2t6' }
  t.match(await ada.operation('updateAddress', { input: toronto }), { countrySubdivision: 'ON', postalCode: 'M5V 2T6' })
  for (const wrong of [{ postalCode: 'M5V 2T6' }, { postalCode: null }, { country: 'FR' }, { city: 'x'.repeat(61) }])
    t.match(await addAddress(ada, wrong), { status: 400 }, JSON.stringify(wrong))

  await save(ada, await ada.tokenize(), { addressId })
  t.match(await submit(ada, `/remove/billing-address?addressId=${addressId}`), 'Removed your billing address')
  t.match(await methodsOf(ada), [{ addressId: null }])

  const answers = await Promise.all(
    Array.from({ length: 11 }, (_, floor) => addAddress(ada, { addressLine2: `Floor ${floor}` })),
  )
  t.match(
    answers.filter(({ error }) => error),
    { length: 1, 0: { error: { code: 'TOO_MANY_ADDRESSES' } } },
  )
})

t.test('a single-use address is used once, and soon', async (t) => {
  const shop = await openShop(t)
  const ada = await joinAsMember(shop)
  const hold = () => shop.visitor().operation('addSingleUseBillingAddress', { input: { ...HOME, addressLine2: null } })
  const [used, late] = [await hold(), await hold()]
  const statusWith = async (address) => (await save(ada, await ada.tokenize(), address)).statusCode

  t.same([await statusWith(used), await statusWith(used)], [200, 404])
  t.match(await methodsOf(ada), [{ addressId: String }])
  await shop.passMinutes(31)
  t.equal(await statusWith(late), 404)
})

t.test("another member's method or address reads as not found", async (t) => {
  const shop = await openShop(t)
  const [ada, eve] = [await joinAsMember(shop), await joinAsMember(shop)]
  const [card, own, { addressId }] = [await addCard(ada), await addCard(eve), await addAddress(ada)]
  const [method, address] = [`?paymentInstrumentId=${card}`, `?addressId=${addressId}`]
  const before = [await methodsOf(ada), await ada.operation('addressList')]

  const answers = [
    ...[`edit/credit-card${method}`, `finish/${card}`, `edit/billing-address${address}`].map((path) =>
      eve.get(`${WALLET}/${path}`),
    ),
    ...[
      `edit/credit-card${method}`,
      `default${method}`,
      `remove${method}`,
      `edit/billing-address${address}`,
      `remove/billing-address${address}`,
    ].map((path) => eve.post(`${WALLET}/${path}`, HOME)),
    eve.post(`${WALLET}/edit/credit-card?paymentInstrumentId=${own}`, { addressId }),
    eve.json('PATCH', `${API}/${card}`, { isDefault: true }),
    eve.json('PATCH', `${API}/${own}`, { addressId }),
    eve.json('DELETE', `${API}/${card}`),
    eve.json('POST', '/apiproxy/v1/graph/updateAddress', {
      variables: { input: { ...HOME, city: 'Salem', addressId } },
    }),
    save(eve, await eve.tokenize(), { addressId }),
  ]
  for (const { statusCode, raw } of await Promise.all(answers))
    t.equal(statusCode, 404, `${raw.req.method} ${raw.req.url}`)
  t.match(await savedSource(shop.deps, eve.member.id, card), { error: { code: 'PAYMENT_METHOD_NOT_FOUND' } })
  t.same([await methodsOf(ada), await ada.operation('addressList')], before)
})

t.test('live: cards are saved at Stripe and wallets at PayPal, and forgotten there', async (t) => {
  const shop = await openLiveShop(t)
  const { stripe, paypal, deps } = shop
  const ada = await joinAsMember(shop)
  const { addressId } = await addAddress(ada)

  t.match(await submit(ada, '/add/credit-card', CARD), "We didn't get your card's details")
  t.match(await submit(ada, '/add/credit-card', { token: stripe.tokenize(CARDS.declined) }), 'Your card was declined')
  const token = stripe.tokenize()
  stripe.fail(/setup_intents/, 'unanswered')
  t.equal((await save(ada, token, { addressId })).statusCode, 503)
  const { paymentInstrumentId } = (await save(ada, token, { addressId })).json()
  await ada.operation('updateAddress', { input: { ...HOME, addressId, postalCode: '01970' } })
  await shop.runJobs()
  t.match([...stripe.methods.values()], {
    length: 1,
    0: { billing_details: { address: { postal_code: '01970' } } },
  })

  const asked = (await save(ada, stripe.tokenize(CARDS.authenticates))).json()
  t.equal((await methodsOf(ada)).length, 1, 'not before the bank agrees')
  t.match(await ada.read(await answerAt(asked.requiresAction.url)), 'Added Visa ending in 3155')
  t.equal(new Set([...stripe.methods.values()].map(({ customer }) => customer)).size, 1, 'one member is one customer')

  const { headers } = await ada.post(`${WALLET}/add/paypal?returnUrl=/menu`)
  paypal.accessToken = 'the first was revoked'
  t.equal((await ada.get(await answerAt(headers.location))).headers.location, '/menu')
  t.match(await ada.read(WALLET), 'payer@example.com')

  await ada.json('DELETE', `${API}/${paymentInstrumentId}`)
  await shop.runJobs()
  t.same([stripe.methods.size, paypal.methods.size], [1, 1])
  await deps.db.tx((tx) => forgetWallet(deps, tx, ada.member.id))
  await shop.runJobs()
  t.same(
    [stripe.methods.size, paypal.methods.size, await methodsOf(ada), await ada.operation('addressList')],
    [0, 0, [], { addressList: [] }],
  )
})
