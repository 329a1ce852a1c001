import { randomUUID } from 'node:crypto'
import { eq, sql } from 'drizzle-orm'
import t from 'tap'
import { createApiKey } from '#modules/identity'
import { entries, postings } from '#modules/payments/ledger/tables'
import { orders } from '#modules/sales/orders/tables'
import { reportLost } from '#modules/stored-value'
import { cardOperations } from '#modules/stored-value/operations/tables'
import { codeOf, importCards, joinWithCards, openCardShop } from '../support/cardholder.js'

const shop = await openCardShop(t)
await shop.addStore({ storeNumber: 'LA', region: 'CA' })
await shop.addStore({ storeNumber: 'TX', region: 'TX' })
await shop.addStore({ storeNumber: 'FL', region: 'FL' })
await shop.addStore({ storeNumber: 'QC', country: 'CA', region: 'QC' })
const owner = await shop.signInStaff()

const till = (call, body, staff = owner) =>
  staff.json('POST', `/admin/api/till/${call}`, { storeNumber: 'T', requestId: randomUUID(), ...body })
const voiding = (done, rest) => till('voids', { transactionId: done.json().transactionId, ...rest })
const outcomeOf = (response) => codeOf(response) ?? response.json().balance.amount

async function memberWith(cents) {
  const [holder, cardId] = await joinWithCards(shop, cents)
  const [{ cardNumber }] = await holder.cards()
  return { holder, cardId, cardNumber }
}

/** A test after which the books must still agree. */
function audited(name, run) {
  t.test(name, async (t) => {
    await run(t)
    t.same(await shop.auditProblems(), [])
  })
}

audited('one scan pays and earns, once, and a void undoes both', async (t) => {
  const { holder, cardNumber } = await memberWith(2000)
  const charge = { cardNumber, amount: 1089, taxAmount: 89, requestId: 'receipt-1' }
  const paid = await till('charges', charge)
  t.match(paid.json(), { amount: 1089, balance: { amount: 911, currency: 'USD' }, stars: 20, starsChange: 20 })
  t.same((await till('charges', charge)).json(), paid.json())
  for (const [call, change] of [
    ['charges', { amount: 1090 }],
    ['charges', { cardNumber: '7000000000000000' }],
    ['reloads', {}],
  ]) {
    t.equal((await till(call, { ...charge, ...change })).statusCode, 409)
  }

  const booked = await shop.deps.db.read
    .select({
      account: sql`substr(${entries.account}, 1, 10)`,
      cents: entries.amountCents,
      store: postings.storeNumber,
    })
    .from(entries)
    .innerJoin(postings, eq(postings.id, entries.postingId))
    .where(eq(postings.subjectId, paid.json().transactionId))
    .orderBy(entries.position)
  t.same(booked.map(Object.values), [
    ['card:card_', 1089, 'T'],
    ['sales', -1000, 'T'],
    ['tax:sales', -89, 'T'],
  ])
  t.match(await holder.visitor.read('/account/history'), /Test store.*In-store purchase · \+20★.*\$10\.89/)
  const receipt = () => owner.read(`/admin/till/T/transactions/${paid.json().transactionId}`)
  t.match(await receipt(), /Charge \$10\.89 Tax included \$0\.89 Balance after \$9\.11 Stars \+20★ Stars after 20 til_/)
  t.notMatch(await receipt(), cardNumber)

  const undo = { originalRequestId: 'receipt-1', requestId: 'void-1' }
  t.match((await till('voids', undo)).json(), { balance: { amount: 2000 }, stars: 0, starsChange: -20 })
  t.equal(outcomeOf(await till('voids', undo)), 2000)
  t.equal(outcomeOf(await voiding(paid)), 'ALREADY_VOIDED')
  t.equal(codeOf(await till('voids', { originalRequestId: 'void-1' })), 'TRANSACTION_NOT_FOUND', 'a void is final')
  t.same([await holder.balances(), await holder.stars()], [[2000], 0])
  t.match(await holder.visitor.read('/account/history'), /In-store purchase · Cancelled/)
  t.match(await receipt(), 'Voided')
})

audited('a charge that cannot be made moves nothing, and a partial one takes what there is', async (t) => {
  const { holder, cardId, cardNumber } = await memberWith(500)
  const refusals = []
  for (const change of [{ amount: 501 }, { amount: 0 }, { amount: -1 }, { amount: 1.5 }, { taxAmount: 101 }]) {
    refusals.push(codeOf(await till('charges', { cardNumber, amount: 100, ...change })))
  }
  for (const change of [{ storeNumber: 'QC' }, { storeNumber: 'none' }, { cardNumber: '1' }]) {
    refusals.push(codeOf(await till('charges', { cardNumber, amount: 100, ...change })))
  }
  t.same(refusals, [
    ...['INSUFFICIENT_BALANCE', 'INVALID_TILL_AMOUNT', 'INVALID_REQUEST', 'INVALID_REQUEST', 'INVALID_TILL_TAX'],
    ...['121033', 'STORE_NOT_FOUND', 'CARD_NOT_FOUND'],
  ])

  const part = await till('charges', { cardNumber, amount: 1000, taxAmount: 100, allowPartial: true })
  t.match(part.json(), { amount: 500, taxAmount: 50, balance: { amount: 0 }, stars: 9 })

  await reportLost(shop.deps, holder.visitor.member.id, cardId)
  t.equal(codeOf(await till('charges', { cardNumber, amount: 1 })), '121032')
  await voiding(part)
  t.same(await holder.balances(), [500], 'a void reaches the card that replaced a lost one')
})

audited('racing tills and an order never overdraw, and racing repeats and voids count once', async (t) => {
  const { holder, cardId, cardNumber } = await memberWith(1000)
  await importCards(shop, 'card_number,pin,balance\n6000000000000001,12345678,10.00')
  const race = (times, send) => Promise.all(Array.from({ length: times }, send))
  const successes = (answers) => answers.filter(({ statusCode }) => statusCode === 200)

  const quote = await holder.price(3)
  const [charges] = await Promise.all([
    race(10, () => till('charges', { cardNumber, amount: 300 })),
    holder.submit(quote, cardId),
  ])
  t.same(await holder.balances(), [100])
  t.equal(await holder.stars(), 18)
  t.equal(successes(await race(5, () => voiding(successes(charges)[0]))).length, 1)
  t.same(await holder.balances(), [400])

  const repeats = await race(6, () => till('charges', { cardNumber, amount: 400, requestId: 'same' }))
  t.same(repeats.map(outcomeOf), [0, 0, 0, 0, 0, 0])

  const unowned = await race(10, () => till('charges', { cardNumber: '6000 0000 0000 0001', amount: 300 }))
  t.same(successes(unowned).map(outcomeOf).sort(), [100, 400, 700])
  t.ok(unowned.every(({ statusCode }) => statusCode < 500))
})

audited('a charge sets off auto reload, and a cash-out does not', async (t) => {
  const { holder, cardId, cardNumber } = await memberWith(1200)
  await holder.autoReload(cardId)
  t.equal((await till('cash-outs', { cardNumber, storeNumber: 'LA' })).json().amount, 1200)
  await shop.runJobs()
  t.same(await holder.balances(), [0])

  await till('reloads', { cardNumber, amount: 1200 })
  await till('charges', { cardNumber, amount: 300 })
  await shop.runJobs()
  t.same(await holder.balances(), [3400])
})

audited("cash goes on within the card's limits, and comes off within the law of the place", async (t) => {
  const { cardNumber } = await memberWith(1400)
  const cashOut = async (storeNumber) => outcomeOf(await till('cash-outs', { cardNumber, storeNumber }))
  t.equal(codeOf(await till('reloads', { cardNumber, amount: 48_601 })), '121023')
  const loaded = await till('reloads', { cardNumber, amount: 100 })
  t.equal(await cashOut('LA'), 'TOO_MUCH_TO_CASH_OUT')
  await till('charges', { cardNumber, amount: 1 })
  t.same(
    [await cashOut('FL'), await cashOut('T'), await cashOut('LA'), await cashOut('LA')],
    ['NO_CASH_OUT_HERE', 'TOO_MUCH_TO_CASH_OUT', 0, 'CARD_EMPTY'],
  )
  t.equal(codeOf(await voiding(loaded)), 'LOAD_ALREADY_SPENT')
  const small = await memberWith(249)
  t.equal(outcomeOf(await till('cash-outs', { cardNumber: small.cardNumber, storeNumber: 'TX' })), 0)

  for (let round = 0; round < 3; round++) {
    await till('reloads', { cardNumber, amount: 50_000 })
    await till('charges', { cardNumber, amount: 50_000 })
  }
  t.equal(codeOf(await till('reloads', { cardNumber, amount: 50_000 })), 'DAILY_LOAD_LIMIT')
})

audited('a service recovery card pays but gives no cash, and a frozen card does neither', async (t) => {
  await importCards(
    shop,
    'card_number,balance,status\n6000000000000002,4.00,service recovery\n6000000000000003,4.00,frozen',
  )
  const outcomes = []
  for (const cardNumber of ['6000000000000002', '6000000000000003']) {
    for (const call of ['cash-outs', 'charges']) outcomes.push(outcomeOf(await till(call, { cardNumber, amount: 100 })))
  }
  t.same(outcomes, ['121024', 300, 'CARD_FROZEN', 'CARD_FROZEN'])
})

audited("one person's day has one limit, across cards, tills, reloads and gifts", async (t) => {
  const [holder, first, second] = await joinWithCards(shop, 2000, 0)
  const [, { cardNumber }] = await holder.cards()
  const gift = (amount) =>
    holder.visitor.json('POST', '/apiproxy/v1/gift/gift-purchase', {
      ...{
        requestId: randomUUID(),
        paymentInstrumentId: holder.methodId,
        senderName: 'Ada',
        senderEmail: holder.email,
      },
      egifts: [
        { productNumber: '10000001', amount, recipientName: 'Bo', recipientEmail: 'bo@example.com', message: 'Hi' },
      ],
    })
  await shop.set({ personDailyLimit: 6000 })
  t.teardown(() => shop.set({ personDailyLimit: 1_000_000 }))

  const loaded = await till('reloads', { cardNumber, amount: 1000 })
  t.equal(codeOf(await gift(2500)), undefined)
  const tries = [till('reloads', { cardNumber, amount: 501 }), holder.reload(first, 501), gift(501)]
  t.same((await Promise.all(tries)).map(codeOf), Array(3).fill('PERSON_DAILY_LIMIT'))
  t.equal(codeOf(await gift(500)), undefined)

  await voiding(loaded)
  t.equal(outcomeOf(await holder.reload(second, 1000)), 1000, 'a load that was voided no longer counts')
  await shop.passMinutes(24 * 60)
  t.equal(outcomeOf(await till('reloads', { cardNumber, amount: 6000 })), 7000)
  await shop.runJobs()
})

audited('a store that has closed for good takes no cards, but can void what it took', async (t) => {
  const { cardNumber } = await memberWith(1000)
  const there = { storeNumber: 'GONE' }
  await shop.addStore(there)
  const paid = await till('charges', { ...there, cardNumber, amount: 100 })
  await owner.post('/admin/stores/GONE/close')
  for (const call of ['charges', 'reloads'])
    t.equal(codeOf(await till(call, { ...there, cardNumber, amount: 100 })), 'STORE_NOT_FOUND')
  t.equal(outcomeOf(await voiding(paid, there)), 1000)
})

audited('a reward spends Stars, once, and its void returns them', async (t) => {
  const { holder, cardNumber } = await memberWith(2000)
  const earned = await till('charges', { cardNumber, amount: 1500 })
  const { rewards } = (await till('balance', { cardNumber })).json()
  t.same(rewards, [{ rewardCode: 'STARS_25', title: 'A customization', stars: 25 }])

  const tries = await Promise.all([1, 2, 3].map(() => till('redemptions', { cardNumber, rewardCode: 'STARS_25' })))
  t.same(tries.map(outcomeOf).sort(), [500, 'NOT_ENOUGH_STARS', 'NOT_ENOUGH_STARS'])
  t.equal(await holder.stars(), 5)
  t.same(await shop.auditProblems(), [])
  await voiding(tries.find(({ statusCode }) => statusCode === 200))
  t.equal(await holder.stars(), 30)

  const redeemed = await till('redemptions', { cardNumber, rewardCode: 'STARS_25' })
  for (const done of [earned, redeemed]) await voiding(done)
  t.equal(await holder.stars(), 0, 'Stars that come back first pay off the debt that their purchase left')
})

audited("a barista and a store's key reach no other store's till", async (t) => {
  const { holder, cardNumber } = await memberWith(1000)
  const theirs = await till('charges', { cardNumber, amount: 100 })
  const { transactionId } = theirs.json()
  const barista = await shop.signInStaff('barista')

  const statuses = []
  for (const call of ['balance', 'charges', 'reloads', 'activations', 'redemptions', 'cash-outs', 'voids']) {
    statuses.push(
      (await till(call, { cardNumber, amount: 1, rewardCode: 'STARS_25', transactionId }, barista)).statusCode,
    )
  }
  statuses.push((await barista.get('/admin/api/till/transactions?storeNumber=T')).statusCode)
  t.same(statuses, Array(8).fill(403))
  t.equal((await till('voids', { storeNumber: '101', transactionId }, barista)).statusCode, 404)
  for (const store of ['T', '101'])
    t.equal((await barista.get(`/admin/till/${store}/transactions/${transactionId}`)).statusCode, 404)

  const key = await createApiKey(shop.deps, { name: 'Register', role: 'barista', storeNumbers: ['LA'] }, ['LA'])
  const byKey = (storeNumber) =>
    shop.app.inject({
      method: 'POST',
      url: '/admin/api/till/charges',
      headers: { authorization: `Bearer ${key.value}` },
      payload: { storeNumber, cardNumber, amount: 100, requestId: 'key-1' },
    })
  t.same([outcomeOf(await byKey('T')), outcomeOf(await byKey('LA'))], ['FORBIDDEN', 800])
  const sameId = await till('charges', { cardNumber, amount: 100, requestId: 'key-1' })
  t.equal(outcomeOf(sameId), 700, "each store's registers number their own requests")
  t.same((await barista.get('/admin/api/till/transactions?storeNumber=101')).json().transactions, [])

  await shop.passMinutes(24 * 60)
  t.equal(codeOf(await voiding(theirs)), 'TOO_LATE_TO_VOID')
  t.same(await holder.balances(), [700])
})

audited("a batch's cards are worth nothing until they are activated, and then leave the printer's file", async (t) => {
  const batch = { requestId: 'batch-1', name: 'Rack', size: '3', currency: 'USD' }
  t.equal((await owner.post('/admin/card-batches/new', { ...batch, size: '5001' })).statusCode, 422)
  for (const _ of [1, 2]) await owner.post('/admin/card-batches/new', batch)
  const links = (await owner.get('/admin/card-batches')).body.match(/\/admin\/card-batches\/[\w-]+\/cards\.csv/g)
  t.equal(links.length, 1)
  const printed = async () => (await owner.get(links[0])).body.match(/\d{16}(?=,\d{8})/g)
  const [cardNumber, ...others] = await printed()
  t.equal(others.length, 2)

  t.equal(codeOf(await till('reloads', { cardNumber, amount: 100 })), '121030')
  const activated = await till('activations', { cardNumber, amount: 2500 })
  t.equal(outcomeOf(activated), 2500)
  t.equal(codeOf(await till('activations', { cardNumber, amount: 2500 })), 'CARD_ALREADY_ACTIVE')
  t.same(await printed(), others)
  await voiding(activated)
  t.match((await till('balance', { cardNumber })).json(), { needsActivation: true, balance: { amount: 0 } })

  const first = await till('activations', { cardNumber, amount: 1000 })
  await till('reloads', { cardNumber, amount: 500 })
  await voiding(first)
  t.match((await till('balance', { cardNumber })).json(), { needsActivation: false, balance: { amount: 500 } })
})

audited('the audit finds a transaction that differs from the ledger', async (t) => {
  const { cardNumber } = await memberWith(1000)
  const cases = [
    [
      'reloads',
      cardOperations,
      { amountCents: 100, storeNumber: 'T', voidedAt: null },
      { amountCents: 101 },
      { voidedAt: 1 },
    ],
    ['charges', orders, { subtotalCents: 100, taxCents: 0, storeNumber: 'T' }, { subtotalCents: 99, taxCents: 1 }],
  ]
  for (const [call, table, sound, ...faults] of cases) {
    const { transactionId } = (await till(call, { cardNumber, amount: 100 })).json()
    const change = (to) => shop.deps.db.tx((tx) => tx.update(table).set(to).where(eq(table.id, transactionId)))
    for (const fault of [...faults, { storeNumber: 'LA' }]) {
      await change({ ...sound, ...fault })
      t.match((await shop.auditProblems())[0], transactionId)
    }
    await change(sound)
  }
})
