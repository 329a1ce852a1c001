import assert from 'node:assert/strict'
import sharp from 'sharp'
import t from 'tap'
import { jobs } from '#platform/jobs/tables'
import { savePicture } from '#platform/uploads'
import { newInstallation, PASSWORD } from '../support/installation.js'
import { remoteVisitor } from '../support/remote.js'
import { startServer } from '../support/server.js'
import { openChain } from './chain.js'
import { crashTest } from './crash/index.js'
import { eventually } from './support.js'

assert(process.env.TEST_DATABASE_URL, 'Several nodes need PostgreSQL: set TEST_DATABASE_URL')
t.setTimeout(600_000)

t.test('two nodes, with each request going to the other', async (t) => {
  const chain = await openChain(t, { nodes: 2 })
  const onEach = (ask) => Promise.all(chain.nodes.map((node) => ask(chain.visitor({ node }))))

  await t.test('settings, prices and pictures change on both at once', async (t) => {
    const priceOf = async (guest) => (await guest.price([{ sku: 'LATTE' }])).summary.price
    t.same(await onEach(priceOf), [400, 400])
    await chain.staff.json('PATCH', '/admin/api/settings', { brandName: 'Kettle' })
    t.match(await onEach((visitor) => visitor.read('/')), [/Kettle/, /Kettle/])

    const square = { width: 8, height: 8 }
    const picture = await sharp({ create: { ...square, channels: 3, background: 'brown' } })
      .png()
      .toBuffer()
    await chain.inspect((shop) => shop.addItem('LATTE', 450))
    const saved = await chain.inspect((shop) => savePicture(shop.deps, picture, square))
    t.same(await onEach(priceOf), [450, 450])
    t.match(await onEach((visitor) => visitor.get(saved.value)), [{ statusCode: 200 }, { statusCode: 200 }])
  })

  await t.test('a session carries over, and each receipt is sent once', async (t) => {
    const placed = await Promise.all(Array.from({ length: 24 }, async () => (await chain.priceLatte())()))
    t.equal(placed.filter(({ orderToken }) => orderToken).length, 24)
    await eventually(() => chain.smtp.received.length >= 24)
    await eventually(() => chain.inspect(async ({ deps }) => (await deps.db.read.select().from(jobs)).length === 0))
    t.equal(chain.smtp.received.length, 24)
  })

  await t.test("an order's live page on one node follows the board on the other", async (t) => {
    const { orderId, orderToken } = await (await chain.priceLatte())()
    const [one, other] = chain.nodes
    const events = (await fetch(`${one.url}/orders/${orderToken}/events`)).body.pipeThrough(new TextDecoderStream())
    const versions = new Set()
    for await (const chunk of events) {
      const version = /data: (.*)/.exec(chunk)?.[1]
      if (version && versions.add(version).size === 2) break
      const bar = chain.visitor({ node: other, headers: chain.staffHeaders })
      if (version) await bar.json('PUT', `/admin/api/orders/${orderId}/status`, { status: 'ready' })
    }
    t.equal(versions.size, 2)
  })

  await t.test('a tight limit is counted across both', async (t) => {
    const visitor = chain.visitor()
    const statuses = []
    for (let count = 0; count < 22; count++)
      statuses.push((await visitor.json('POST', '/admin/api/signin', {})).statusCode)
    t.same(statuses, [...Array(20).fill(400), 429, 429])
  })
})

t.test('a demo node follows the sandbox clock that the other set', async (t) => {
  const { env, remove } = await newInstallation({ SECRET_KEY: 'the same on every node' })
  const [one, other] = await Promise.all([startServer(env), startServer(env)])
  t.teardown(() => Promise.all([one.stop(), other.stop()]).then(remove))
  const owner = remoteVisitor(() => one.url)
  await owner.json('POST', '/admin/api/signin', { email: 'owner@example.com', password: PASSWORD })

  const priceAt103 = () => remoteVisitor(() => other.url).price([{ sku: 'LATTE-12' }], { storeNumber: '103' })
  await owner.json('POST', '/sandbox/clock', { now: '2031-07-08T07:00:00Z' })
  t.ok(await eventually(async () => (await priceAt103()).error?.code === 'STORE_CLOSED'))
  await owner.json('POST', '/sandbox/clock', { now: '2031-07-08T14:00:00Z' })
  t.ok(await eventually(async () => (await priceAt103()).orderId))
})

t.test('killing either of two nodes under load loses nothing', async (t) => {
  const report = await crashTest(t, { kills: 3, nodes: 2, seed: 'two nodes' })
  t.same(report.problems, [])
  t.ok(report.done > 0)
})
