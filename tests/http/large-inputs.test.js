import { PassThrough } from 'node:stream'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { desc } from 'drizzle-orm'
import t from 'tap'
import { orders } from '#modules/sales/orders/tables'
import { cartOfEmptyItems, copyOrder, LONG_TEXT, MEGABYTE, multipartOf } from '../support/large-inputs.js'
import { openShop } from '../support/shop.js'

const PRICE = '/apiproxy/v1/graph/priceOrderGuest'

const shop = await openShop(t)
const owner = await shop.signInStaff()
const statusOf = async (caller, url, request) => (await caller.send('POST', url, request)).statusCode

t.test('only an upload route takes more than a megabyte, and only as its one file', async (t) => {
  const guest = shop.visitor()
  for (const url of ['/menu/cart', '/no/such/page']) {
    t.equal(await statusOf(guest, url, multipartOf([600_000, 600_000])), 413, url)
    t.equal(await statusOf(guest, url, multipartOf([], 2 * MEGABYTE)), 413, url)
  }
  const upload = '/admin/gifts/designs'
  t.equal(await statusOf(guest, upload, multipartOf([], 2 * MEGABYTE)), 303, 'a stranger is sent to sign in')
  t.equal(await statusOf(owner, upload, multipartOf([], 10 * MEGABYTE)), 422, 'read, and found to lack its name')
  t.equal(await statusOf(owner, upload, multipartOf([], 10 * MEGABYTE + 1)), 413)
  t.equal(await statusOf(owner, upload, multipartOf([600_000, 600_000])), 413)
  t.equal(await statusOf(owner, upload, multipartOf([MEGABYTE + 1])), 413, 'a field is never cut short in silence')
  t.equal(await statusOf(owner, upload, multipartOf(Array(201).fill(1))), 413)

  const { headers, payload } = multipartOf([], 100)
  t.equal(await statusOf(owner, upload, { headers, payload: payload.slice(0, -40) }), 400, 'a form that breaks off')
  t.equal(await statusOf(owner, upload, { headers: { 'content-type': 'multipart/form-data' }, payload }), 400)
})

t.test('a body of very many values is refused before it is parsed', async (t) => {
  const answer = await shop.visitor().send('POST', PRICE, cartOfEmptyItems(340_000))
  t.match([answer.statusCode, answer.json().error.message], [400, /over 20000 values/])
})

t.test('while large bodies are arriving, another is turned away and an order is not', async (t) => {
  const { headers, payload } = LONG_TEXT
  const bodies = Array.from({ length: 16 }, () => new PassThrough())
  const chunked = { ...headers, 'transfer-encoding': 'chunked' }
  const slow = bodies.map((body) => statusOf(shop.visitor(), PRICE, { headers: chunked, payload: body }))
  await Promise.all(bodies.map((body) => new Promise((resolve) => body.write(payload, resolve))))

  t.ok((await shop.visitor().order()).orderToken)
  t.equal(await statusOf(shop.visitor(), PRICE, { headers, payload }), 503)
  for (const body of bodies) body.end()
  t.same(new Set(await Promise.all(slow)), new Set([400]))
  await nextTurn()
  t.equal(await statusOf(shop.visitor(), PRICE, { headers, payload }), 400)
})

t.test('a deep offset gives the right orders, and no one query skips many', async (t) => {
  await copyOrder(shop.deps, 10_100)
  const { read } = shop.deps.db
  const all = await read.select({ id: orders.id }).from(orders).orderBy(desc(orders.placedAt), desc(orders.id))
  const offsets = t.capture(
    Object.getPrototypeOf(Object.getPrototypeOf(read.select().from(orders))),
    'offset',
    function (offset) {
      this.config.offset = offset
      return this
    },
  )

  for (const offset of [2000, 2001, 4003, 10_095, 100_000_000]) {
    const listed = (await owner.get(`/admin/api/orders?limit=1200&offset=${offset}`)).json().orders
    t.same(
      listed.map(({ orderId }) => orderId),
      all.slice(offset, offset + 1200).map(({ id }) => id),
    )
  }
  t.equal(Math.max(...offsets.args().flat()), 2000)

  const { body } = await owner.get('/admin/orders?page=100000')
  t.match(body, all[9999].id, "the console's lists end at their 200th page")
  t.notMatch(body, 'page=201')
})
