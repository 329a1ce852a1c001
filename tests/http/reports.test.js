import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import { parse } from 'csv-parse/sync'
import { and, eq, like, lt, sql } from 'drizzle-orm'
import t from 'tap'
import { isChainWide, REPORT_NAMES } from '#model/reports'
import { saveStaff } from '#modules/identity'
import { entries, postings } from '#modules/payments/ledger/tables'
import { tally } from '#modules/reports'
import { salesByStore } from '#modules/reports/tables'
import { undoMove } from '#modules/sales'
import { total } from '#platform/database/index'
import { importCards, joinWithCards, openCardShop, refund } from '../support/cardholder.js'
import { PASSWORD } from '../support/installation.js'
import { textOf } from '../support/visitor.js'

// Each test keeps to days of its own, and they run in the order of their dates.

const shop = await openCardShop(t)
const TEN_PERCENT = [{ name: 'City', ppm: 100_000 }]
const QUEBEC = [
  { name: 'GST', ppm: 50_000 },
  { name: 'QST', ppm: 99_750 },
]
await shop.addStore({ storeNumber: 'NY', name: '=Hudson', taxRates: TEN_PERCENT })
await shop.addStore({ storeNumber: 'LA', region: 'CA', timeZone: 'America/Los_Angeles', taxRates: TEN_PERCENT })
await shop.addStore({ storeNumber: 'QC', country: 'CA', region: 'QC', timeZone: 'America/Toronto', taxRates: QUEBEC })
await shop.addItem('MOCHA', 550, { name: '@Mocha' })
await shop.addItem('BUN', 330)
await saveStaff(shop.deps, {
  email: 'manager@example.com',
  name: 'Manager',
  role: 'manager',
  storeNumbers: ['LA'],
  password: PASSWORD,
})
const owner = await shop.signInStaff()
const manager = await shop.signInStaff('manager')

const on = (from, to = from) => `from=${from}&to=${to}`
const sales = async (query, staff = owner) => (await staff.get(`/admin/api/reports/sales?${query}`)).json()
const order = (storeNumber, sku = 'MOCHA') => shop.visitor().order([{ sku }], { storeNumber })
const till = (call, body) => owner.json('POST', `/admin/api/till/${call}`, { requestId: randomUUID(), ...body })

/** A report's CSV, as a line of text for each row that has a figure. */
async function lines(name, query = '', staff = owner) {
  const [, ...rows] = parse((await staff.get(`/admin/reports/${name}/csv?${query}`)).body, { bom: true })
  return rows.filter((row) => row.slice(1).some((cell) => Number(cell))).map((row) => row.join('|'))
}

async function credited(account, before = '2100-01-01') {
  const [{ cents }] = await shop.deps.db.read
    .select({ cents: total(entries.amountCents) })
    .from(entries)
    .innerJoin(postings, eq(postings.id, entries.postingId))
    .where(and(like(entries.account, account), eq(postings.currency, 'USD'), lt(postings.postedAt, Date.parse(before))))
  return -cents
}

t.afterEach(async () => {
  await tally(shop.deps)
  assert.deepEqual(await shop.auditProblems(), [])
})

t.test('discounts, tips, included tax and partial refunds come to the ledger’s cent', async (t) => {
  await shop.setClock('2027-08-02T16:00Z')
  const [ada, cardId] = await joinWithCards(shop, 5000)
  const both = [{ sku: 'MOCHA', quantity: 2 }, { sku: 'BUN' }]
  const first = await ada.order(both, cardId, { storeNumber: 'NY', tipAmount: 100 })
  await ada.tip(first.orderId, 150)
  // $5.50 with tax is $5.00 and $0.50, and $2.00 off leaves $3.18 and $0.32.
  const second = await ada.order([{ sku: 'MOCHA' }], cardId, { storeNumber: 'LA', codes: ['TRY-TWO'] })
  const day = { orders: 2, subtotal: 1930, discounts: 182, tax: 175, tips: 150, refunds: 0 }
  t.same(await sales(on('2027-08-02')), { ...day, currency: 'USD', otherCurrencies: [] })

  await shop.setClock('2027-08-03T16:00Z')
  await refund(owner, first.orderId, { lines: [{ sku: 'BUN' }] })
  await refund(owner, second.orderId, { amount: 110 })
  t.match(await sales(on('2027-08-02')), day, 'a later refund leaves its order’s day as it was')

  const period = on('2027-08-02', '2027-08-03')
  t.same(await lines('days', period), [
    '2027-08-02|USD|2|19.30|1.82|1.75|1.50|0.00|17.48',
    '2027-08-03|USD|0|0.00|0.00|0.00|0.00|4.73|-4.29',
  ])
  t.same(await lines('refunds', period), ['2027-08-03|USD|2|4.29|0.44|0.00|4.73'])
  t.same(await lines('products', period), [
    "MOCHA|'@Mocha||USD|3|14.18|0|0.99|13.19",
    'BUN|BUN||USD|1|3.30|1|3.30|0.00',
  ])
  t.same(await lines('tax', period), ['10|City|USD|17.48|1.75|0.44|1.31'])
  t.same(await lines('tips', `${period}&store=NY`), ["NY|'=Hudson|USD|1|1.50|0.00|1.50"])
  t.same([await credited('sales'), await credited('tax:%'), await credited('tips')], [1319, 131, 150])

  await refund(owner, first.orderId)
  t.same(await lines('stores', `${period}&store=NY`), ["NY|'=Hudson|USD|1|14.30|0.00|1.43|1.50|17.23|0.00"])
  t.match(
    await owner.read(`/admin/reports/products?${period}&q=bun`),
    /Product .* BUN 1 \$3\.30 1 \$3\.30 \$0\.00 Amounts/,
  )
})

t.test('dollars of two countries are never added', async (t) => {
  await shop.setClock('2027-08-10T16:00Z')
  await order('QC')
  t.match(await sales(on('2027-08-10')), { orders: 1, subtotal: 550, tax: 83, currency: 'CAD' })
  await order('NY', 'BUN')
  t.match(await sales(on('2027-08-10')), {
    orders: 1,
    subtotal: 330,
    currency: 'USD',
    otherCurrencies: [{ subtotal: 550, currency: 'CAD' }],
  })
  t.same(await lines('tax', `${on('2027-08-10')}&currency=CAD`), [
    '9.975|QST|CAD|5.50|0.55|0.00|0.55',
    '5|GST|CAD|5.50|0.28|0.00|0.28',
  ])
  t.match(await lines('stores', `${on('2027-08-10')}&store=QC&currency=USD`), [/^QC.*CAD/], 'a store brings its own')
})

t.test('days and hours are each store’s own, through a clock change', async (t) => {
  // New York's clocks go back at 06:00 UTC, so it has 1:30 twice and a day of 25 hours.
  for (const time of ['11-07T03:30', '11-07T05:30', '11-07T06:30', '11-08T04:30', '11-08T05:30']) {
    await shop.setClock(`2027-${time}Z`)
    await Promise.all([order('NY'), order('LA')])
  }
  const counts = async (name, query) => (await lines(name, query)).map((line) => line.split('|', 3).join(' '))
  const period = on('2027-11-06', '2027-11-08')
  t.same(await counts('days', `${period}&store=NY`), ['2027-11-06 USD 1', '2027-11-07 USD 3', '2027-11-08 USD 1'])
  t.same(await counts('days', `${period}&store=LA`), ['2027-11-06 USD 3', '2027-11-07 USD 2'])
  t.same(await counts('days', period), ['2027-11-06 USD 4', '2027-11-07 USD 5', '2027-11-08 USD 1'])
  t.same(await counts('hours', `${on('2027-11-07')}&store=NY`), ['01 USD 2', '23 USD 1'])
})

t.test('a manager sees their own stores, and nothing of the whole chain', async (t) => {
  const period = on('2027-11-06', '2027-11-08')
  t.match(await sales(period, manager), { orders: 5, subtotal: 2500 })
  t.match(await sales(`${period}&storeNumber=NY`, manager), { error: { code: 'FORBIDDEN' } })
  t.same(
    (await lines('stores', period, manager)).map((line) => line.slice(0, 2)),
    ['LA'],
  )
  t.equal((await manager.get(`/admin/reports/days/csv?${period}&store=NY`)).statusCode, 400)
  t.notMatch(await manager.read(`/admin/reports/stores?${period}&store=NY`), /Hudson|\$/)
  t.notMatch(await manager.read('/admin/reports'), 'Card liability')

  for (const name of REPORT_NAMES) {
    const statuses = []
    for (const path of [`/admin/reports/${name}?${on('2027-08-01', '2027-11-30')}`, `/admin/reports/${name}/csv`]) {
      statuses.push((await owner.get(path)).statusCode, (await manager.get(path)).statusCode)
    }
    t.same(statuses, isChainWide(name) ? [200, 403, 200, 403] : [200, 200, 200, 200], name)
  }
  t.same(REPORT_NAMES.filter(isChainWide), [
    'funnel',
    'liability',
    'stars',
    'dormant',
    'dormant-cards',
    'settlement',
    'processor',
  ])
})

t.test('a period that runs backwards, or too long, is explained', async (t) => {
  for (const period of [on('2027-02-02', '2027-02-01'), on('0001-01-01', '9999-12-31')]) {
    t.match(textOf(await owner.get(`/admin/reports/days?${period}`)), 'Choose a first day')
  }
  for (const query of [on('2027-02-02', '2027-02-01'), on('2027-02-30'), '']) t.ok((await sales(query)).error)
  t.match(await sales(on('0001-01-01', '9999-12-31')), { orders: 13 })
})

t.test('the counter is a channel of sales, and the till moves liability and what stores owe', async (t) => {
  await shop.setClock('2027-12-01T17:00Z')
  const [ada, cardId] = await joinWithCards(shop, 1000)
  const [{ cardNumber }] = await ada.cards()
  await till('reloads', { storeNumber: 'NY', cardNumber, amount: 3000 })

  await shop.setClock('2027-12-02T17:00Z')
  await till('charges', { storeNumber: 'LA', cardNumber, amount: 1100, taxAmount: 100 })
  const mistake = await till('charges', { storeNumber: 'LA', cardNumber, amount: 220, taxAmount: 20 })
  await till('voids', { storeNumber: 'LA', transactionId: mistake.json().transactionId })
  await ada.order([{ sku: 'MOCHA' }], cardId, { storeNumber: 'LA' })

  const period = on('2027-12-01', '2027-12-02')
  t.match(await sales(period), { orders: 1, subtotal: 500, tax: 50 })
  const counter = { orders: 2, subtotal: 1200, tax: 120, refunds: 220 }
  t.match(await sales(`${period}&channel=counter`), counter)
  t.match(await sales(`${period}&channel=all`), { orders: 3, subtotal: 1700, tax: 170, refunds: 220 })
  t.match(await sales(`${period}&channel=drone`), { error: { code: 'INVALID_REQUEST' } })
  t.same(await lines('days', period), ['2027-12-02|USD|3|17.00|0.00|1.70|0.00|2.20|15.00'])
  t.same(await lines('days', `${period}&channel=app`), ['2027-12-02|USD|1|5.00|0.00|0.50|0.00|0.00|5.00'])
  t.same(await lines('tax', period), ['||USD|12.00|1.20|0.20|1.00', '10|City|USD|5.00|0.50|0.00|0.50'])
  t.same(await lines('products', `${period}&channel=counter`), ['|In-store purchase||USD|2|12.00|1|2.00|10.00'])
  t.match(
    await owner.read(`/admin/reports/stores?${period}&channel=counter`),
    /All channels App Counter.*Net sales \$10\.00/,
  )
  t.same(await lines('till', period), [
    'LA|Test store|USD|2|1|10.00|1.00|0.00|0.00',
    "NY|'=Hudson|USD|0|0|0.00|0.00|30.00|0.00",
  ])
  t.same(await lines('settlement', period), [
    'LA|Test store|USD|0.00|16.50|16.50',
    '||USD|10.00|0.00|-10.00',
    "NY|'=Hudson|USD|30.00|0.00|-30.00",
  ])

  const owedAt = async (midnight) => ((await credited('card:%', midnight)) / 100).toFixed(2)
  t.same(await lines('liability', period), [
    `2027-12-01|USD|40.00|0.00|0.00|0.00|${await owedAt('2027-12-02T05:00Z')}`,
    `2027-12-02|USD|0.00|16.50|0.00|0.00|${await owedAt('2027-12-03T05:00Z')}`,
  ])
})

t.test('a refund that the processor has yet to confirm shows as a difference', async (t) => {
  await shop.setClock('2027-12-05T17:00Z')
  await refund(owner, (await order('NY')).orderId, { amount: 100 })
  t.same(await lines('processor', on('2027-12-05')), ['2027-12-05|USD|6.05|0.00|6.05|5.05|1.00|0.00'])
  await shop.runJobs()
  t.same(await lines('processor', on('2027-12-05')), ['2027-12-05|USD|6.05|1.00|5.05|5.05|0.00|0.00'])
})

t.test('make times are held against the promise, and follow an undo', async (t) => {
  await shop.setClock('2027-12-08T17:00Z')
  const [quick, slow] = [await order('NY'), await order('LA')]
  const markReady = ({ orderId }) => owner.json('PUT', `/admin/api/orders/${orderId}/status`, { status: 'ready' })
  const figures = async () =>
    (await lines('make-times', on('2027-12-08')))
      .join()
      .split('|')
      .slice(1, 5)
      .map((cell) => Math.round(cell * 2) / 2)
  await shop.passMinutes(2)
  await markReady(quick)
  await markReady(slow)
  t.same(await figures(), [2, 0, 1, 2])

  await undoMove(shop.deps, { storeNumbers: null }, slow.orderId, 'ready')
  t.same(await figures(), [1, 0, 1, 2])
  await shop.passMinutes(28)
  await markReady(slow)
  t.same(await figures(), [2, 1, 0.5, 16])
})

t.test('the funnel counts a visit once a step', async (t) => {
  await shop.setClock('2027-12-10T17:00Z')
  const seeMenu = (agent) =>
    shop.visitor().json('POST', '/apiproxy/v1/events', { events: [{ name: 'menu_view' }] }, { 'user-agent': agent })
  for (const agent of ['one', 'one', 'two']) await seeMenu(agent)
  await tally(shop.deps)
  await seeMenu('two')
  const guest = shop.visitor()
  await guest.chooseStore()
  await guest.addLatte()
  await guest.post('/menu/cart/order', await guest.checkoutForm())
  t.same(await lines('funnel', on('2027-12-10')), [
    'menu_view|2||1.0000',
    'add_to_cart|1||0.5000',
    'checkout_view|1|1.0000|0.5000',
    'order_placed|1|1.0000|0.5000',
  ])
})

t.test('Stars are outstanding until they expire', async (t) => {
  await shop.setClock('2029-01-15T17:00Z')
  const before = await lines('stars')
  const [ada, cardId] = await joinWithCards(shop, 2000)
  await ada.order(12, cardId)
  t.same(await lines('stars'), ['2029-08-01|24', ...before])
  await shop.setClock('2029-08-01T04:01Z')
  t.same(await lines('stars'), before)
})

t.test('a dormant balance belongs to its owner’s state, or else to where it was last used', async (t) => {
  const [ada] = await joinWithCards(shop, 2100)
  const home = {
    firstName: 'Ada',
    lastName: 'Sample',
    phoneNumber: '2065550100',
    addressLine1: '1 Sample St',
    city: 'Seattle',
  }
  await tally(shop.deps)
  const created = await ada.visitor.operation('createAddress', {
    input: { ...home, countrySubdivision: 'WA', postalCode: '98101', country: 'US' },
  })
  await importCards(shop, 'card_number,pin,balance\n6011000000000004,12345678,40.00')
  await till('charges', { storeNumber: '108', cardNumber: '6011000000000004', amount: 100 })

  const found = async (name, years) => (await lines(name, `years=${years}`)).filter((line) => /US-(WA|IL)/.test(line))
  await shop.setClock('2030-07-31T12:00Z')
  t.same(await found('dormant', 1), [])
  await shop.setClock('2030-08-02T12:00Z')
  t.same(await found('dormant', 1), ['US-IL|USD|1|39.00', 'US-WA|USD|1|21.00'])
  t.match(await found('dormant-cards', 1), [/^card_\w+\|US-IL\|2029-08-01\|USD\|39\.00$/, /US-WA/])
  t.same(await found('dormant', 2), [])

  const moved = { ...home, countrySubdivision: 'IL', postalCode: '60601', country: 'US' }
  await ada.visitor.operation('updateAddress', { input: { ...moved, addressId: created.addressId } })
  t.same(await found('dormant', 1), ['US-IL|USD|2|60.00'], 'it moves with its owner')
})

t.test('several tallies at once count a backlog once, and the audit notices a wrong sum', async (t) => {
  const rows = Array.from({ length: 1050 }, (_, index) => `${7011000000000000n + BigInt(index)},12345678,1.00`)
  await importCards(shop, ['card_number,pin,balance', ...rows].join('\n'))
  await Promise.all([tally(shop.deps), tally(shop.deps), order('NY'), tally(shop.deps), order('NY')])
  t.match(await lines('liability', on('2030-08-02')), [/^2030-08-02\|USD\|0\.00\|0\.00\|1050\.00\|/])
  t.match(await sales(on('2030-08-02')), { orders: 2 })
  await shop.setClock('2031-09-01T12:00Z')
  t.equal((await lines('dormant-cards', 'years=1')).filter((line) => line.includes('2030-08-02')).length, 1050)

  const shift = (cents) =>
    shop.deps.db.tx((tx) =>
      tx
        .update(salesByStore)
        .set({ tips: sql`tips + ${cents}` })
        .where(eq(salesByStore.item, 'QC')),
    )
  await shift(1)
  t.same(await shop.auditProblems(), ["CAD in the reports differs from the ledger's tips"])
  await shift(-1)

  const file = (channel) =>
    shop.deps.db.tx((tx) => tx.update(salesByStore).set({ channel }).where(eq(salesByStore.item, 'QC')))
  await file('counter')
  t.match(await shop.auditProblems(), [/^CAD .* app sales/, /^CAD .* counter sales/], 'and one in the wrong channel')
  await file('app')
})
