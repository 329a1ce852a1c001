import { execFileSync } from 'node:child_process'
import { EventEmitter, once } from 'node:events'
import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setImmediate as nextTurn } from 'node:timers/promises'
import t from 'tap'
import { orders } from '#modules/sales/orders/tables'
import { demitasse, newInstallation } from '../support/installation.js'
import { copyRelease } from '../support/release-copy.js'
import { openShop } from '../support/shop.js'
import { textOf } from '../support/visitor.js'
import { openChain } from './chain.js'
import { eventually, startRelay } from './support.js'

t.setTimeout(600_000)

const isOnPostgres = Boolean(process.env.TEST_DATABASE_URL)
const UNAVAILABLE = { status: 503, error: { code: 'TEMPORARILY_UNAVAILABLE' } }

const statusOf = async (chain, path) => (await chain.visitor().get(path)).statusCode

async function expectOrders(t, chain, count) {
  const found = await chain.inspect(async (shop) => ({
    orders: (await shop.deps.db.read.select().from(orders)).length,
    problems: await shop.auditProblems(),
  }))
  t.same({ ...found, ...chain.stripe.money() }, { orders: count, problems: [], held: 0, taken: 400 * count })
}

/** The worst moment: the processor has taken the money, and the order is not yet written. */
async function payWhile(chain, pay, breakSomething) {
  const held = chain.stripe.hold(/capture$/, 'after')
  const paying = pay()
  const release = await held
  await breakSomething()
  release()
  return paying
}

if (isOnPostgres) {
  t.test('while PostgreSQL is away the server lives, says so, and then finishes the order', async (t) => {
    let relay
    async function reroute(env) {
      const url = new URL(env.DATABASE_URL)
      relay = await startRelay(t, { host: url.hostname, port: url.port })
      return { ...env, DATABASE_URL: Object.assign(url, { hostname: '127.0.0.1', port: relay.port }).href }
    }
    const chain = await openChain(t, { reroute, env: { METRICS_KEY: 'for the scraper only' } })
    const pay = await chain.priceLatte()

    t.match(await payWhile(chain, pay, () => relay.become('down')), UNAVAILABLE)
    t.same([await statusOf(chain, '/livez'), await statusOf(chain, '/healthz')], [200, 503])
    const page = await chain.visitor().get('/menu')
    t.match([page.statusCode, page.headers['retry-after'], textOf(page)], [503, /^\d$/, /can't reach our records/])
    const metrics = await chain.visitor().get('/metrics', { authorization: 'Bearer for the scraper only' })
    t.match(metrics.body, /^demitasse_database_up 0$/m)

    relay.become('up')
    t.ok((await pay()).orderToken)
    t.equal(await statusOf(chain, '/healthz'), 200)
    await expectOrders(t, chain, 1)
  })
} else {
  t.test('while the disk takes no writes the menu is served, and then the order is finished', async (t) => {
    const chain = await openChain(t)
    const limitFiles = (bytes) => execFileSync('prlimit', [`--pid=${chain.nodes[0].pid}`, `--fsize=${bytes}:`])
    const pay = await chain.priceLatte()

    t.match(await payWhile(chain, pay, () => limitFiles(0)), UNAVAILABLE)
    t.match(await chain.visitor().price([{ sku: 'LATTE' }]), UNAVAILABLE)
    t.same([await statusOf(chain, '/menu'), await statusOf(chain, '/healthz')], [200, 503])

    limitFiles('unlimited')
    t.equal(await statusOf(chain, '/healthz'), 200)
    t.ok((await pay()).orderToken)
    await expectOrders(t, chain, 1)
  })

  t.test('an upgrade backs up first, and the old release then refuses the database but not the backup', async (t) => {
    const key = { SECRET_KEY: 'the same before and after' }
    const [ours, spare] = [await newInstallation(key), await newInstallation(key)]
    const next = copyRelease()
    t.teardown(() => Promise.all([ours.remove(), spare.remove(), next.remove()]))
    writeFileSync(join(next.root, 'migrations/sqlite/9999-next.sql'), 'alter table orders add column note text;')
    await demitasse(ours.env, 'config', 'set', 'brandName', 'Kettle')

    const mistyped = { ...ours.env, PACKAGE_ROOT: next.root, SECRET_KEY: 'not the same as before' }
    t.match(await demitasse(mistyped, 'audit'), { code: 1, stderr: /^SECRET_KEY/ })
    t.match(await demitasse(ours.env, 'audit'), { code: 0 }, 'under the wrong key, nothing is migrated')
    t.match(await demitasse({ ...ours.env, PACKAGE_ROOT: next.root }, 'audit'), { code: 0 })
    t.match(await demitasse(ours.env, 'audit'), { code: 1, stderr: /newer release \(migration 9999-next.sql\)/ })
    const backups = join(ours.env.DATA_DIR, 'backups')
    const [name] = readdirSync(backups)
    t.match(name, /^before-upgrade-/)
    t.match(await demitasse(spare.env, 'restore', join(backups, name)), { code: 0 })
    t.match(await demitasse(spare.env, 'config', 'get', 'brandName'), { stdout: 'Kettle' })
  })
}

t.test('outside services, and stopping', async (t) => {
  const chain = await openChain(t)
  const { stripe, smtp, staff } = chain
  const set = (settings) => chain.inspect((shop) => shop.set(settings))

  await t.test('a mail server that hangs delays no order or refund, and every receipt arrives later', async (t) => {
    const relay = await startRelay(t, { host: '127.0.0.1', port: smtp.settings.smtpPort })
    relay.become('hung')
    await set({ smtpPort: relay.port })
    const placed = []
    for (let count = 0; count < 20; count++) placed.push(await (await chain.priceLatte())())
    await staff.json('POST', `/admin/api/orders/${placed[0].orderId}/refund`, { requestId: 'while mail hangs' })
    await eventually(() => stripe.refunds.length === 1)
    t.same(smtp.received, [])

    relay.become('up')
    await eventually(() => smtp.received.length >= 21)
    t.equal(new Set(smtp.received.map(({ text }) => text)).size, 21)
  })

  await t.test('a processor that hangs leaves the order pending, and a repeat finds it', async (t) => {
    const before = stripe.money().taken
    await set({ paymentTimeoutSeconds: 1 })
    const pay = await chain.priceLatte()
    stripe.fail(/capture$/, 'silent')
    t.match(await pay(), { error: { code: 'PAYMENT_PENDING' } })
    await set({ paymentTimeoutSeconds: 25 })
    t.ok((await pay()).orderToken)
    t.equal(stripe.money().taken - before, 400)
  })

  await t.test('SIGTERM takes nothing new, and finishes the order in hand', async (t) => {
    const [node] = chain.nodes
    const isRefusing = () =>
      fetch(`${node.url}/livez`).then(
        () => false,
        () => true,
      )
    let stopping
    const placed = await payWhile(chain, await chain.priceLatte(), () => {
      stopping = node.stop('SIGTERM')
      return eventually(isRefusing)
    })
    t.ok(placed.orderToken)
    t.equal(await stopping, 0)
    t.same(await chain.inspect((shop) => shop.auditProblems()), [])
  })
})

t.test('overload', async (t) => {
  const gate = new EventEmitter().setMaxListeners(0)
  const shop = await openShop(t, { RATE_LIMITS: 'on' }, (app) => {
    app.addHook('preHandler', async ({ url, headers }, reply) => {
      if (headers['x-costly']) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10)
      if (headers['x-slow']) await once(gate, 'open')
      if (url === '/help') return reply.status(204).send()
    })
  })
  const get = (url, headers) => shop.visitor().get(url, headers)

  await t.test('past 500 requests in hand, the rest are told when to come back', async (t) => {
    const inHand = []
    // In waves, each too small to be turned away as a crowd.
    while (inHand.length < 500) {
      inHand.push(...Array.from({ length: 50 }, () => get('/help', { 'x-slow': 'yes' })))
      await eventually(() => gate.listenerCount('open') === inHand.length)
      await nextTurn()
    }
    const turnedAway = await get('/menu')
    t.match([turnedAway.statusCode, turnedAway.headers['retry-after'], textOf(turnedAway)], [503, /^\d$/, /very busy/])
    t.equal((await get('/healthz')).statusCode, 200)

    gate.emit('open')
    t.same(new Set((await Promise.all(inHand)).map(({ statusCode }) => statusCode)), new Set([204]))
    t.equal((await get('/menu')).statusCode, 200)
  })

  await t.test('of a crowd that takes five seconds to serve, those at the front are served', async (t) => {
    await nextTurn()
    // One after another within one turn of the event loop, as requests that wait on their sockets are read.
    const arrive = () => nextTurn().then(() => get('/help', { 'x-costly': 'yes' }))
    const crowd = await Promise.all(Array.from({ length: 499 }, arrive))
    const statuses = crowd.map(({ statusCode }) => statusCode)
    t.same(new Set(statuses), new Set([204, 503]))
    const served = statuses.filter((status) => status === 204).length
    t.ok(served >= 100 && served <= 300, `${served} were served`)
    await nextTurn()
    t.equal((await get('/menu')).statusCode, 200)
  })
})
