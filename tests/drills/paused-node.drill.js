import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import pg from 'pg'
import t from 'tap'
import { wish } from '../support/gifts.js'
import { openChain } from './chain.js'
import { eventually } from './support.js'

assert(process.env.TEST_DATABASE_URL, 'Several nodes need PostgreSQL: set TEST_DATABASE_URL')
t.setTimeout(300_000)

const chain = await openChain(t, { nodes: 2 })
const [paused, other] = chain.nodes
const [locker, watcher] = [0, 1].map(() => new pg.Client({ connectionString: chain.env.DATABASE_URL }))
await Promise.all([locker.connect(), watcher.connect()])
t.teardown(() => Promise.all([locker.end(), watcher.end()]))

const checkHealth = async (node) => (await chain.visitor({ node }).get('/healthz')).statusCode
const orderLatte = async (node) => (await chain.priceLatte(chain.visitor({ node })))()

async function buyGift(node, senderEmail, cardNumber) {
  const gift = wish({ amount: 500 })
  const answer = await chain.visitor({ node }).json('POST', '/apiproxy/v1/gift/gift-purchase', {
    ...{
      requestId: randomUUID(),
      paymentType: 'CREDIT_CARD',
      paymentInstrumentToken: chain.stripe.tokenize(cardNumber),
    },
    ...{ senderName: 'Ada', senderEmail, egifts: [gift] },
  })
  return answer.statusCode
}

/** Stops the node while its transaction waits for what `lock` takes, and then lets go of that. */
async function pauseAt(lock, buy) {
  await locker.query(`begin; ${lock}`)
  const answer = buy()
  const waiting = `select pid from pg_locks where not granted and ${locker.processID} = any(pg_blocking_pids(pid))`
  const { pid } = await eventually(async () => (await watcher.query(waiting)).rows[0])
  process.kill(paused.pid, 'SIGSTOP')
  await locker.query('commit')
  const holdsLocks = async () => (await watcher.query('select from pg_locks where pid = $1', [pid])).rowCount > 0
  return { answer, holdsLocks }
}

await t.test('a node that is paused inside a gift purchase holds up nobody for good', async (t) => {
  // The buyer's first gift leaves the rows on which their purchases take turns.
  await buyGift(other, 'ada@example.com')
  await eventually(() => chain.stripe.money().taken === 500)
  const { answer, holdsLocks } = await pauseAt('select from throttles for update', () =>
    buyGift(paused, 'ada@example.com'),
  )

  t.equal(await buyGift(other, 'stranger@example.com', '5555555555554444'), 200)
  t.ok(await holdsLocks(), "a stranger's purchase did not wait for it")

  const sameBuyer = Promise.all(Array.from({ length: 10 }, () => buyGift(other, 'ada@example.com')))
  t.ok((await orderLatte(other)).orderToken, 'the other node takes an order behind ten that wait')
  t.same(await sameBuyer, Array(10).fill(200))
  t.equal(await holdsLocks(), false, 'PostgreSQL has ended its transaction')
  t.equal(await checkHealth(other), 200)

  process.kill(paused.pid, 'SIGCONT')
  t.equal(await answer, 503, 'its own customer is told to try again')
  t.ok((await orderLatte(paused)).orderToken, 'it serves again without a restart')
  await eventually(() => chain.stripe.money().taken === 12 * 500 + 2 * 400)
  t.same(await chain.inspect((shop) => shop.auditProblems()), [])
})

await t.test('while orders cannot be written, health says so and a payment is answered', async (t) => {
  const pay = await chain.priceLatte(chain.visitor({ node: other }))
  await locker.query('begin; lock table orders in share mode')
  const [health, paid] = await Promise.all([checkHealth(other), pay()])
  await locker.query('commit')
  t.equal(health, 503)
  t.match(paid, { status: 503, error: { code: 'TEMPORARILY_UNAVAILABLE' } })

  t.ok((await pay()).orderToken)
  await eventually(async () => (await checkHealth(other)) === 200)
  t.same(chain.stripe.money(), { held: 0, taken: 12 * 500 + 3 * 400 })
})

await t.test('a node that is paused as an order is written holds up nobody, and the order is made once', async (t) => {
  await chain.inspect((shop) => shop.addStore({ storeNumber: '102', taxRates: [{ name: '', ppm: 0 }] }))
  const before = chain.stripe.money().taken
  const pay = await chain.priceLatte(chain.visitor({ node: paused }))
  const { answer, holdsLocks } = await pauseAt('lock table ledger_entries in share mode', pay)

  const elsewhere = chain.visitor({ node: other })
  const priced = await elsewhere.price([{ sku: 'LATTE' }], { storeNumber: '102' })
  t.ok((await elsewhere.submit(priced, { token: chain.stripe.tokenize() })).orderToken)
  t.equal(await holdsLocks(), false, 'its commit was sent with its last writes')
  t.ok((await orderLatte(other)).orderToken, 'an order at the same store is served too')

  process.kill(paused.pid, 'SIGCONT')
  const { orderToken } = await answer
  t.ok(orderToken)
  t.equal((await pay()).orderToken, orderToken)
  t.same(chain.stripe.money(), { held: 0, taken: before + 3 * 400 })
  t.same(await chain.inspect((shop) => shop.auditProblems()), [])
})
