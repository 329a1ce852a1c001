import { Readable } from 'node:stream'
import t from 'tap'
import { exporters, importers, importTable, toCsv } from '#modules/exchange'
import { credit, debit, post, postAll } from '#modules/payments'
import { purchases } from '#modules/payments/purchases/tables'
import { orders } from '#modules/sales/orders/tables'
import { openDeps } from '#platform/deps'
import { readEnv } from '#platform/env'
import { exportOf, openChain } from '../support/imports.js'
import { demitasse, newInstallation } from '../support/installation.js'

const { env, remove } = await newInstallation()
const deps = await openDeps(readEnv(env), { serving: false })
t.teardown(() => deps.db.close().then(remove))

const NOON = Date.parse('2027-03-14T12:00:00Z')
const linesOf = async (kind) =>
  toCsv(await exportOf(deps, kind))
    .trimEnd()
    .split('\n')
await importTable(deps, importers.stores, Buffer.from('id,name,phone,lat,lon\n101,@Pier,+1 555 0100,42.36,-71.05'))

t.test('what a spreadsheet would run stays text, and a negative number stays a number', async (t) => {
  t.match((await linesOf('stores'))[1], "101,'@Pier,,,,,US,'+1 555 0100,42.36,-71.05,")
})

t.test('the ledger has one row an entry', async (t) => {
  const posting = { id: 'order:1', kind: 'sale', subjectId: '1', storeNumber: '101', currency: 'USD', postedAt: NOON }
  await deps.db.tx((tx) =>
    post(tx, posting, [debit('processor:sandbox', 480), credit('sales', 475), credit('tips', 5)]),
  )

  t.same(await linesOf('ledger'), [
    'posting_id,posted_at,kind,subject_id,store_number,account,amount,currency',
    'order:1,2027-03-14T12:00:00.000Z,sale,1,101,processor:sandbox,4.80,USD',
    'order:1,2027-03-14T12:00:00.000Z,sale,1,101,sales,-4.75,USD',
    'order:1,2027-03-14T12:00:00.000Z,sale,1,101,tips,-0.05,USD',
  ])
})

t.test('an order is one row, with its money in major units', async (t) => {
  const purchase = { id: 'p1', kind: 'order', subjectId: 'o1', dedupeKey: 'o1', fingerprint: '', status: 'done' }
  const order = { id: 'o1', tokenHash: 'h', purchaseId: 'p1', storeNumber: '101', status: 'placed', currency: 'USD' }
  const customer = { customerName: '=1+1', email: 'sam@example.com', marketingOptIn: false }
  const pickup = { pickupOption: 'IN_STORE', consumptionType: 'CONSUME_OUT_OF_STORE', placedAt: NOON, readyBy: NOON }
  const money = { subtotalCents: 475, taxCents: 42, tipCents: 100, totalCents: 617, taxes: [], taxIncluded: false }
  await deps.db.tx(async (tx) => {
    await tx.insert(purchases).values({ ...purchase, details: {}, returnUrl: '/', createdAt: NOON })
    await tx
      .insert(orders)
      .values({ ...order, code: '0000', itemCount: 1, discountCents: 100, ...customer, ...pickup, ...money })
  })

  t.same(await linesOf('orders'), [
    'order_id,store_number,status,placed_at,customer_name,email,pickup_option,currency,subtotal,tax,tip,total,refunded,discount,subtotal_before_discount,channel',
    "o1,101,placed,2027-03-14T12:00:00.000Z,'=1+1,sam@example.com,IN_STORE,USD,4.75,0.42,1.00,6.17,0.00,1.00,5.75,app",
  ])
})

t.test('a long ledger comes out whole and in order, though its parts end in the middle of one instant', async (t) => {
  const before = (await linesOf('ledger')).length - 1
  const ids = Array.from({ length: 2100 }, (_, n) => `long:${String(n).padStart(4, '0')}`)
  const all = ids.map((id, n) => [
    { id, kind: 'sale', subjectId: id, currency: 'USD', postedAt: NOON + 1 + Math.floor(n / 700) },
    [debit('cash', 1), credit('sales', 1)],
  ])
  await deps.db.tx((tx) => postAll(tx, all.toReversed()))

  const [csv, json] = await Promise.all([
    demitasse(env, 'export', 'ledger'),
    demitasse(env, 'export', 'ledger', '--json'),
  ])
  const expected = ids.flatMap((id) => [id, id])
  t.same(
    csv.stdout
      .trimEnd()
      .split('\n')
      .slice(1 + before)
      .map((line) => line.split(',')[0]),
    expected,
  )
  t.same(
    JSON.parse(json.stdout)
      .slice(before)
      .map((row) => row.posting_id),
    expected,
  )
})

t.test('an export that is longer than a chunk has every row once, in order', async (t) => {
  const chain = await openChain(t)
  const emails = Array.from({ length: 1001 }, (_, n) => `m${String(n).padStart(4, '0')}@example.com`)
  await chain.load('members', ['email,first_name,stars', ...emails.map((email, n) => `${email},Sam,${n}`)].join('\n'))
  const parts = await Readable.from(exporters.members(chain.deps)).toArray()
  t.equal(parts[0].rows.length, 1000)
  t.same(
    parts.flatMap(({ rows }) => rows.map(({ email, stars }) => [email, stars])),
    emails.map((email, n) => [email, n]),
  )
})
