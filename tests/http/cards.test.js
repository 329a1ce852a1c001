import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { eq } from 'drizzle-orm'
import t from 'tap'
import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader'
import { toCsv } from '#modules/exchange'
import { members } from '#modules/identity/accounts/tables'
import { codeOf, importCards, joinWithCards, openCardShop, refund, subjectsFor } from '../support/cardholder.js'
import { CARDS } from '../support/cards.js'
import { exportOf } from '../support/imports.js'
import { ageSessions, joinAsMember } from '../support/members.js'
import { hiddenFieldsOf, textOf } from '../support/visitor.js'

const shop = await openCardShop(t)
t.afterEach(async (t) => t.parent.same(await shop.auditProblems(), [], 'the books agree'))

const changeMember = (holder, change) =>
  shop.deps.db.tx((tx) => tx.update(members).set(change).where(eq(members.id, holder.visitor.member.id)))

t.test('a digital card has a random number with a check digit, in the currency of its owner', async (t) => {
  const [ada] = await joinWithCards(shop, 0, 0, 0)
  const cards = await ada.cards()
  const luhn = (number) =>
    [...number].reduce((sum, digit, at) => sum + (at % 2 ? +digit : (digit * 2) % 9 || +digit), 0)

  t.same(
    cards.map(({ cardNumber, isPrimary }) => [cardNumber.length, luhn(cardNumber) % 10, isPrimary]),
    [true, false, false].map((isPrimary) => [16, 0, isPrimary]),
  )
  const canadian = await joinAsMember(shop, { country: 'CA' })
  t.match((await canadian.json('POST', '/apiproxy/v1/account/cards', {})).json(), { balance: { currency: 'CAD' } })
})

t.test('registering tells a card’s state only to someone who has its code', async (t) => {
  const states = { active: undefined, inactive: '121030', lost: '121032', 'service recovery': '121024' }
  const rows = Object.keys(states).map((status, at) => `611100000000000${at},00112233,12.50,${status}`)
  await importCards(shop, ['card_number,pin,balance,status', ...rows].join('\n'))
  const [ada] = await joinWithCards(shop)
  const register = (cardNumber, pin = '00112233') => ada.call('POST', '', { cardNumber, pin })

  const [wrongCode, wrongNumber] = [await register('6111000000000002', '00112234'), await register('6111000000000009')]
  t.equal(codeOf(wrongCode), '121000')
  t.same([wrongNumber.statusCode, wrongNumber.body], [wrongCode.statusCode, wrongCode.body])
  t.same([codeOf(await register('6111')), codeOf(await register('6111000000000000', '1'))], ['121001', '121002'])

  for (const [at, code] of Object.values(states).entries())
    t.equal(codeOf(await register(`6111 0000 0000 000${at}`)), code)
  t.ok((await ada.balances()).includes(1250))
  t.equal(codeOf(await register('6111000000000000')), '122000')
})

t.test('guessing a code is throttled, and so is trying out bank cards', async (t) => {
  const guarded = await openCardShop(t, { RATE_LIMITS: 'on' })
  const [ada, cardId] = await joinWithCards(guarded, 0)
  const guess = async (pin) => codeOf(await ada.call('POST', '', { cardNumber: '7000000000000013', pin }))

  for (const digit of '01234') t.equal(await guess(digit.repeat(8)), '121000')
  t.equal(await guess('12345678'), 'TOO_MANY_ATTEMPTS')

  const paymentInstrumentId = await ada.saveBankCard(CARDS.declined)
  for (let tries = 0; tries < 8; tries += 1) await ada.reload(cardId, 100, { paymentInstrumentId })
  t.equal(codeOf(await ada.reload(cardId, 100)), '121062')

  await guarded.passMinutes(61)
  t.equal(await guess('12345678'), undefined)
})

t.test('a reload lands once, within its limits, with one receipt', async (t) => {
  const [ada, cardId] = await joinWithCards(shop, 500)
  const thrice = await Promise.all([1, 2, 3].map(() => ada.reload(cardId, 2500, { requestId: 'once' })))
  t.same(
    thrice.map((response) => response.json().balance.amount),
    [3000, 3000, 3000],
  )
  t.equal((await subjectsFor(shop, ada.email)).filter((subject) => subject.startsWith('$25.00 added')).length, 1)
  t.equal((await ada.reload(cardId, 2600, { requestId: 'once' })).statusCode, 409)

  const [bob, his] = await joinWithCards(shop, 0)
  t.equal((await bob.reload(his, 700, { requestId: 'once' })).json().balance?.amount, 700, 'an id is one member’s own')

  for (const amount of [49, 10_001, -500, 0]) t.equal(codeOf(await ada.reload(cardId, amount)), '121036')
  t.equal(codeOf(await ada.reload(cardId, undefined)), '121005')
  for (const [number, code] of [
    [CARDS.declined, '121048'],
    [CARDS.expired, '121044'],
  ]) {
    t.equal(codeOf(await ada.reload(cardId, 1000, { paymentInstrumentId: await ada.saveBankCard(number) })), code)
  }
  t.same(await ada.balances(), [3000])
})

t.test('a reload that the bank wants authenticated lands after its approval, and not before', async (t) => {
  const [ada, cardId] = await joinWithCards(shop, 0)
  const request = { requestId: 'asked', paymentInstrumentId: await ada.saveBankCard(CARDS.authenticates) }
  const { url } = (await ada.reload(cardId, 1500, request)).json().requiresAction
  t.same(await ada.balances(), [0])

  await shop.deps.sandbox.processor.authenticate(url.split('/').at(-1), true)
  t.match(await ada.visitor.read(`/account/cards/${cardId}/reloading?requestId=asked`), '$15.00 added to your card')
  t.equal((await ada.reload(cardId, 1500, request)).json().balance.amount, 1500)
})

t.test('a reload is called off if its card is frozen while the bank is asking', async (t) => {
  const [ada, cardId] = await joinWithCards(shop, 0)
  const request = { requestId: 'asked', paymentInstrumentId: await ada.saveBankCard(CARDS.authenticates) }
  const { url } = (await ada.reload(cardId, 1234, request)).json().requiresAction
  await ada.call('PATCH', `/${cardId}`, { isFrozen: true })
  await shop.deps.sandbox.processor.authenticate(url.split('/').at(-1), true)
  t.equal(codeOf(await ada.reload(cardId, 1234, request)), 'CARD_FROZEN')
  t.same([await ada.balances(), (await shop.charges()).at(-1)], [[0], 'voided 1234'])
})

t.test('a card holds $500 and takes $2,000 a day, by reload or by transfer', async (t) => {
  const [ada, full, other] = await joinWithCards(shop, 50_000, 100)
  t.match((await ada.reload(full, 50)).json().error, { code: '121023', message: /cannot exceed \$500\.$/ })
  t.equal(codeOf(await ada.transfer(other, full, 1)), '121023')

  for (let round = 0; round < 3; round += 1) {
    await ada.transfer(full, other, 49_900)
    await ada.transfer(other, full, 49_900)
  }
  await ada.transfer(full, other, 49_900)
  t.equal(codeOf(await ada.reload(full, 301)), 'DAILY_LOAD_LIMIT')
  t.equal((await ada.reload(full, 300)).statusCode, 200)
})

t.test('a transfer needs a fresh sign-in, waits after a reset, and never sets off auto reload', async (t) => {
  const [ada, from, to, third] = await joinWithCards(shop, 1500, 0, 0)
  await ada.autoReload(from)
  t.equal(codeOf(await ada.transfer(from, to, 1501)), '121025')
  t.equal(codeOf(await ada.transfer(from, from, 1)), 'INVALID_TRANSFER')
  t.equal(codeOf(await ada.transfer(to, from, -1)), 'INVALID_TRANSFER')

  await ada.transfer(from, to, 1000, 'once')
  await ada.transfer(from, to, 1000, 'once')
  t.equal((await ada.transfer(from, to, 100, 'once')).statusCode, 409)
  t.equal((await ada.transfer(from, third, 1000, 'once')).statusCode, 409)
  await shop.runJobs()
  t.same(await ada.balances(), [500, 1000, 0])

  await changeMember(ada, { credentialsChangedAt: shop.deps.clock.now() - 23 * 3_600_000 })
  t.equal(codeOf(await ada.transfer(from, to, 1)), 'TRANSFERS_PAUSED')
  await shop.passMinutes(61)
  t.equal((await ada.transfer(from, to, 1)).statusCode, 200)

  await ageSessions(shop, ada.visitor)
  for (const stale of [
    ada.transfer(from, to, 1),
    ada.autoReload(from),
    ada.call('POST', `/${from}/report-lost`),
    ada.call('PATCH', `/${from}`, { isFrozen: false }),
  ]) {
    t.equal(codeOf(await stale), 'REAUTHENTICATION_REQUIRED')
  }
  t.equal((await ada.call('PATCH', `/${from}`, { isFrozen: true })).statusCode, 200)
})

t.test('auto reload fires twice a day at most, and stops after a decline', async (t) => {
  const [ada, cardId] = await joinWithCards(shop, 500)
  t.equal(codeOf(await ada.autoReload(cardId, { amount: null })), '121009')
  t.equal(codeOf(await ada.autoReload(cardId, { triggerAmount: null })), '121010')
  t.equal(codeOf(await ada.autoReload(cardId, { paymentInstrumentId: null })), 'AUTO_RELOAD_NEEDS_METHOD')
  await ada.autoReload(cardId, { amount: 100 })

  const buy = async () => {
    await ada.order(1, cardId)
    await shop.runJobs()
    return (await ada.balances())[0]
  }
  t.same([await buy(), await buy(), await buy()], [500, 500, 400])

  await shop.passMinutes(24 * 60)
  await ada.autoReload(cardId, { paymentInstrumentId: await ada.saveBankCard(CARDS.declined) })
  t.equal(await buy(), 300)
  t.equal((await ada.cards())[0].autoReloadProfile, null)
  t.ok((await subjectsFor(shop, ada.email)).includes('Auto reload was turned off'))
})

t.test('auto reload charges nothing if the card was topped up before it ran', async (t) => {
  const [ada, cardId] = await joinWithCards(shop, 1000)
  await ada.autoReload(cardId)
  await ada.order(1, cardId)
  await ada.reload(cardId, 100)
  await shop.runJobs()
  t.same(await ada.balances(), [1000])
})

t.test("a removed card's refund goes to a card of its currency", async (t) => {
  const [ada, cardId] = await joinWithCards(shop, 300)
  const { orderId } = await ada.order(3, cardId)
  await changeMember(ada, { country: 'CA' })
  await ada.call('POST', '', {})
  await ada.call('DELETE', `/${cardId}`)
  await refund(await shop.signInStaff(), orderId)
  t.same((await ada.cards()).map(({ balance }) => `${balance.amount} ${balance.currency}`).sort(), ['0 CAD', '300 USD'])
})

t.test('a frozen, removed or lost card pays for nothing, and its money is kept', async (t) => {
  const [ada, first, second] = await joinWithCards(shop, 900, 0)
  const spend = async (cardId) => (await ada.order(1, cardId)).error?.code

  await ada.call('PATCH', `/${first}`, { isFrozen: true, nickname: 'Work' })
  t.same([await spend(first), codeOf(await ada.reload(first, 100))], ['CARD_FROZEN', 'CARD_FROZEN'])
  t.equal(codeOf(await ada.call('DELETE', `/${first}`)), 'CARD_NOT_EMPTY')

  await ada.call('DELETE', `/${second}`)
  t.equal(await spend(second), '121037')
  t.match(await ada.visitor.read('/account/cards/add'), /Removed cards .* Add it back/)
  await ada.call('POST', `/${second}/add-back`)

  const replacement = (await ada.call('POST', `/${first}/report-lost`)).json()
  t.match(replacement, { nickname: 'Work', isPrimary: true, isFrozen: false, balance: { amount: 900 } })
  t.same([await spend(first), codeOf(await ada.call('POST', `/${first}/add-back`))], ['121032', '121032'])

  await ada.call('PATCH', `/${second}`, { isPrimary: true })
  t.same(await ada.balances(), [0, 900])
})

t.test("a card's next owner sees nothing of the last one's", async (t) => {
  const card = { cardNumber: '6333000000000009', pin: '00112233' }
  await importCards(shop, `card_number,pin,balance\n${card.cardNumber},${card.pin},3.00`)
  const [[ada], [bob]] = [await joinWithCards(shop), await joinWithCards(shop)]
  const { cardId } = (await ada.call('POST', '', card)).json()
  await ada.call('PATCH', `/${cardId}`, { nickname: 'Secret' })
  await ada.order(3, cardId)
  t.match(await ada.visitor.read(`/account/cards/${cardId}`), /Secret.*Test store/)

  await ada.call('DELETE', `/${cardId}`)
  await shop.passMinutes(1)
  t.match((await bob.call('POST', '', card)).json(), { cardId })
  t.notMatch(await bob.visitor.read(`/account/cards/${cardId}`), /Secret|Test store/)
})

t.test('the barcode reads as the card’s number', async (t) => {
  const wasm = readFileSync(fileURLToPath(import.meta.resolve('zxing-wasm/reader/zxing_reader.wasm')))
  prepareZXingModule({ overrides: { wasmBinary: wasm } })
  const [ada, cardId] = await joinWithCards(shop, 0)
  const [{ cardNumber }] = await ada.cards()

  for (const picture of [
    await ada.call('POST', '/barcode', { cardNumber }),
    await ada.visitor.get(`/account/cards/${cardId}/barcode.png`),
  ]) {
    t.match(await readBarcodes(picture.rawPayload), [{ text: cardNumber }])
    t.equal(picture.headers['cache-control'], 'no-store')
  }
})

t.test('another member’s card, payment method or order reads as missing on every route', async (t) => {
  const [ada, hers] = await joinWithCards(shop, 1000)
  const [bob, his] = await joinWithCards(shop, 1000)
  const { orderId } = await ada.order(1, hers)
  const before = await ada.cards()
  const receipts = (await ada.visitor.get('/account/history')).body.match(/\/account\/history\/\w+_\w+/g)
  const form = { requestId: 'r', amount: '1000', triggerAmount: '500', transferAmount: '1', toCardId: his, tip: '1' }
  const forms = [
    'reload',
    'auto-reload',
    'transfer',
    'rename',
    'primary',
    'freeze',
    'unfreeze',
    'remove',
    'report-lost',
    'add-back',
  ]

  const attempts = [
    ...['', '/barcode.png', '/reloading?requestId=r'].map((path) => bob.visitor.get(`/account/cards/${hers}${path}`)),
    ...forms.map((name) =>
      bob.visitor.post(`/account/cards/${hers}/${name}`, { ...form, paymentInstrumentId: bob.methodId }),
    ),
    ...receipts.map((path) => bob.visitor.get(path)),
    ...['GET', 'DELETE'].map((method) => bob.call(method, `/${hers}`)),
    ...['report-lost', 'add-back'].map((name) => bob.call('POST', `/${hers}/${name}`)),
    bob.call('PATCH', `/${hers}`, { nickname: 'Mine' }),
    bob.call('POST', '/barcode', { cardNumber: before[0].cardNumber }),
    bob.reload(hers, 100),
    bob.reload(his, 100, { paymentInstrumentId: ada.methodId }),
    bob.autoReload(hers),
    bob.autoReload(his, { paymentInstrumentId: ada.methodId }),
    bob.transfer(hers, his, 100),
    bob.transfer(his, hers, 100),
    bob.tip(orderId, 100),
    bob.visitor.post(`/account/history/${orderId}/tip`, form),
    bob.visitor.get(`/apiproxy/v1/ordering/pickup-time/${orderId}/T`),
  ]
  t.equal(receipts.length, 2)
  for (const { statusCode, raw } of await Promise.all(attempts)) t.equal(statusCode, 404, raw.req.url)

  t.equal((await bob.order(1, hers)).error.code, 'CARD_NOT_FOUND')
  t.equal((await bob.order(1, ada.methodId)).error.code, 'PAYMENT_METHOD_NOT_FOUND')
  const reload = { amount: 1000, paymentInstrumentId: ada.methodId }
  t.equal((await bob.order(1, his, { reload })).error.code, 'PAYMENT_METHOD_NOT_FOUND')
  t.equal((await shop.visitor().submit(await bob.price(1), { token: ada.methodId })).error.code, 'QUOTE_NOT_FOUND')
  t.same(await ada.cards(), before)
})

t.test('the forms keep what was typed, and a detour keeps the amounts', async (t) => {
  const [{ visitor, methodId }, cardId] = await joinWithCards(shop, 0)
  const path = `/account/cards/${cardId}`
  const send = async (name, fields) =>
    visitor.post(`${path}/${name}`, { ...hiddenFieldsOf((await visitor.get(path)).body), ...fields })

  const refused = await send('reload', { amount: '2500', otherAmount: '<b>lots', paymentInstrumentId: methodId })
  t.match(refused, { statusCode: 422, body: /Invalid reload amount.*value="&lt;b&gt;lots"/ })
  const paid = await send('reload', { amount: '2500', otherAmount: '$12.5', paymentInstrumentId: methodId })
  t.match(textOf(await visitor.follow(paid)), '$12.50 added to your card')

  const detour = await send('auto-reload', { amount: '5000', triggerAmount: '500', paymentInstrumentId: 'add-payment' })
  const back = new URL(detour.headers.location, 'http://shop').searchParams.get('returnUrl')
  t.equal(back, `${path}?amount=5000&triggerAmount=500#auto-reload`)

  t.equal((await send('rename', { nickname: 'x'.repeat(26) })).statusCode, 422)
  const invalid = await visitor.post('/account/cards/add', { cardNumber: '1234', pin: '9876' })
  t.match(textOf(invalid), /card number has 16 digits\..*A valid security code has 8 digits\./)
  t.notMatch(invalid.body, 'value="9876"')
  t.match(await visitor.read('/account/cards?card_error=122000'), 'This card is already registered. Try again')
})

t.test('a card that is added in order to empty it moves its balance, or offers to go', async (t) => {
  await importCards(shop, 'card_number,pin,balance\n6222000000000001,11112222,7\n6222000000000002,11112222,0')
  const [ada] = await joinWithCards(shop, 100)
  const add = async (cardNumber) =>
    textOf(
      await ada.visitor.follow(
        ada.visitor.post('/account/cards/add', { cardNumber, pin: '11112222', mode: 'transfer' }),
      ),
    )

  t.match(await add('6222000000000001'), '$7.00 added to your card')
  t.match(await add('6222000000000002'), "Remove Card? Your card's balance is $0.00 and cannot be transferred.")
  t.same(await ada.balances(), [800, 0, 0])
})

t.test('an imported card joins an account once its address is confirmed, and its money comes in once', async (t) => {
  const [ada] = await joinWithCards(shop, 0)
  const file = `Gift Card Number,Current Balance,Customer Email\n6333-0000-0000-0001,"$20.00",${ada.email.toUpperCase()}`
  t.match(await importCards(shop, file), { created: 1, skipped: { length: 0 } })
  t.same(await ada.balances(), [0])

  await changeMember(ada, { emailConfirmed: true })
  await ada.order(5, (await ada.cards())[1].cardId)
  t.match(await importCards(shop, file), { created: 0, unchanged: 1, warnings: [{ row: 2, reason: /15\.00 USD/ }] })
  t.same(await ada.balances(), [0, 1500])

  const bad = [
    '6.333E+15,5',
    '6333000000000002,500.01',
    '6333000000000003,-1',
    '6333000000000004,',
    '6333000000000005,1',
  ]
  const report = await importCards(shop, ['card_number,balance', ...bad].join('\n'))
  t.same([report.created, report.skipped.map(({ row }) => row)], [0, [2, 3, 4, 5]])
})

t.test('numbers that a spreadsheet has cut short are refused, and an export gives no codes away', async (t) => {
  const cut = [1, 2, 3, 4, 5, 6].map((digit) => `63330000000001${digit}0,5`)
  t.match(await importCards(shop, ['card_number,balance', ...cut].join('\n')), { reason: /ends in 0/ })

  const exported = await exportOf(shop.deps, 'cards')
  t.ok(exported.rows.every(({ pin }) => pin === null))
  const report = await importCards(shop, toCsv(exported))
  t.same(report, { created: 0, updated: 0, unchanged: exported.rows.length, skipped: [], warnings: [] })
})
