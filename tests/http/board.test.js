import { eq } from 'drizzle-orm'
import t from 'tap'
import { saveStaff } from '#modules/identity'
import { purchases } from '#modules/payments/purchases/tables'
import { orders } from '#modules/sales/orders/tables'
import { DAY } from '#platform/clock'
import { refund } from '../support/cardholder.js'
import { PASSWORD } from '../support/installation.js'
import { openShop } from '../support/shop.js'

const move = (staff, orderId, status) => staff.json('PUT', `/admin/api/orders/${orderId}/status`, { status })

t.test('an order moves forward only, and its page follows', async (t) => {
  const shop = await openShop(t)
  const { orderId, orderToken } = await shop.visitor().order()
  const barista = await shop.signInStaff('barista')

  const statuses = []
  for (const to of ['picked_up', 'preparing', 'preparing', 'ready', 'preparing'])
    statuses.push((await move(barista, orderId, to)).statusCode)
  t.same(statuses, [409, 200, 200, 200, 409])
  t.match(await shop.visitor().read(`/orders/${orderToken}`), /It's ready, Sam!/)

  await move(barista, orderId, 'picked_up')
  t.notMatch(await barista.read('/admin/board/101'), /Latte/)
})

t.test('a refunded item leaves its ticket', async (t) => {
  const shop = await openShop(t)
  const { orderId } = await shop.visitor().order([{ sku: 'LATTE-12', quantity: 3 }])
  const owner = await shop.signInStaff()
  const lines = [{ position: 0, quantity: 1 }]
  await owner.json('POST', `/admin/api/orders/${orderId}/refund`, { requestId: 'one', lines })
  for (const path of ['', `/orders/${orderId}`]) t.match(await owner.read(`/admin/board/101${path}`), /2 × Latte/)
})

t.test('a barista has no reach into another store', async (t) => {
  const shop = await openShop(t)
  await shop.addStore({ storeNumber: 'other' })
  const { orderId } = await shop.visitor().order(undefined, { storeNumber: 'other' })
  const barista = await shop.signInStaff('barista')

  const answers = [
    await barista.get('/admin/board/other'),
    await barista.get('/admin/board/other/events'),
    await barista.get('/admin/board/other/screen'),
    await barista.get(`/admin/board/101/orders/${orderId}`),
    await barista.post(`/admin/board/101/orders/${orderId}/cancel`),
    await barista.get('/admin/till/other'),
    await move(barista, orderId, 'ready'),
    await barista.get('/admin/api/orders?storeNumber=other'),
    await barista.json('PUT', '/admin/api/stores/other/availability/OAT', { available: false }),
    await barista.post('/admin/board/101/availability', { sku: 'OAT', price: '0' }),
  ]
  t.same(
    answers.map((answer) => answer.statusCode),
    [404, 404, 404, 404, 404, 404, 404, 403, 403, 403],
  )
  t.notMatch((await barista.get('/admin/api/orders')).body, orderId)
})

t.test("a manager sees and refunds only their own stores' orders", async (t) => {
  const shop = await openShop(t)
  await shop.addStore({ storeNumber: 'other' })
  const person = { email: 'manager@example.com', name: 'Manager', role: 'manager', storeNumbers: ['101'] }
  await saveStaff(shop.deps, { ...person, password: PASSWORD })
  const manager = await shop.signInStaff('manager')

  async function reachAt(storeNumber) {
    const { orderId } = await shop.visitor().order(undefined, { storeNumber })
    const lists = [await manager.get('/admin/orders'), await manager.get(`/admin/orders?store=${storeNumber}`)]
    const answers = [
      await manager.get(`/admin/orders/${orderId}`),
      await manager.post(`/admin/orders/${orderId}/resend`),
      await refund(manager, orderId),
    ]
    return [...lists.map(({ body }) => body.includes(orderId)), ...answers.map(({ statusCode }) => statusCode)]
  }
  t.same(await reachAt('101'), [true, true, 200, 303, 200])
  t.same(await reachAt('other'), [false, false, 404, 404, 404])
})

t.test('at the counter', async (t) => {
  const shop = await openShop(t)
  const barista = await shop.signInStaff('barista')
  const rowOf = (id) => shop.deps.db.read.select().from(orders).where(eq(orders.id, id)).get()
  const undo = (orderId, status) => barista.post('/admin/board/101/undo', { orderId, status })
  const cancel = (orderId) => barista.post(`/admin/board/101/orders/${orderId}/cancel`)

  await t.test('undo takes back one recent move, with its time', async (t) => {
    const { orderId } = await shop.visitor().order()
    for (const status of ['preparing', 'ready']) await move(barista, orderId, status)
    t.match(await rowOf(orderId), { readyAt: Number })
    for (const status of ['preparing', 'ready', 'ready']) await undo(orderId, status)
    t.has(await rowOf(orderId), { status: 'preparing', readyAt: null })

    for (const status of ['ready', 'picked_up']) await move(barista, orderId, status)
    await shop.passMinutes(15)
    await undo(orderId, 'picked_up')
    await cancel(orderId)
    t.equal((await rowOf(orderId)).status, 'picked_up')
  })

  await t.test('each cup has a label, and cancelling refunds once', async (t) => {
    const { orderId } = await shop.visitor().order([{ sku: 'LATTE-12', quantity: 2 }])
    t.match(await barista.read(`/admin/board/101/orders/${orderId}?print=labels`), /1 of 2.*Latte.*2 of 2.*Latte/)
    await Promise.all([cancel(orderId), cancel(orderId)])
    await shop.runJobs()
    const [latest, first] = await shop.deps.sandbox.processor.listCharges()
    t.same([latest.refunded, first.refunded], [latest.amount, 0])
    t.equal((await rowOf(orderId)).status, 'cancelled')
    t.same(await shop.auditProblems(), [])
  })

  await t.test('a scheduled order appears when it is due, by first name alone on the pickup screen', async (t) => {
    await shop.setClock('2027-07-06T15:00:00Z')
    const guest = shop.visitor()
    const scheduledOrdering = { time: '2027-07-06T15:30:00Z' }
    const { orderId } = await guest.submit(await guest.price([{ sku: 'LATTE-12' }]), { scheduledOrdering })
    await shop.deps.db.tx((tx) => tx.update(orders).set({ customerName: 'Mary Example' }).where(eq(orders.id, orderId)))
    t.match(await barista.read('/admin/board/101'), /New 0 orders.*1 order for later/)
    t.notMatch(await barista.read('/admin/board/101/screen'), 'Mary')

    await shop.passMinutes(21)
    t.match(await barista.read('/admin/board/101'), /New 1 order Mary Example.*9 min left/)
    const screen = await barista.read('/admin/board/101/screen')
    t.match(screen, 'Being made Mary')
    t.notMatch(screen, /Example|Latte/)
  })

  await t.test('what is sold out for an hour comes back by itself', async (t) => {
    const isSold = async () => Boolean((await shop.visitor().price([{ sku: 'LATTE-12' }])).orderId)
    const sellOut = (rest) =>
      barista.post('/admin/board/101/availability', { sku: 'LATTE-12', availability: 'sold_out', ...rest })
    await sellOut({ lasts: 'hour' })
    await shop.passMinutes(59)
    t.notOk(await isSold())
    await shop.passMinutes(2)
    t.ok(await isSold())
    await sellOut()
    t.notOk(await isSold())
  })
})

t.test('the event stream announces a new order, and ends when the server stops', async (t) => {
  const shop = await openShop(t)
  const { cookies } = await shop.signInStaff()
  const url = await shop.app.listen({ host: '127.0.0.1', port: 0 })
  const response = await fetch(`${url}/admin/board/101/events`, {
    headers: { cookie: `session=${encodeURIComponent(cookies.session)}` },
  })
  const versions = []

  for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
    const version = /data: (.+)/.exec(text)?.[1]
    if (!version) continue
    if (versions.push(version) === 1) await shop.visitor().order()
    else void shop.app.close()
  }
  t.equal(new Set(versions).size, 2)
})

t.test('the stock page lists what is sold out, and marks every size of a product at once', async (t) => {
  const shop = await openShop(t)
  const barista = await shop.signInStaff('barista')
  async function mark(sku, change) {
    const marked = await barista.post('/admin/board/101/availability', { sku, ...change, show: 'sold_out' })
    return (await barista.read(marked.headers.location)).match(/\bLATTE-[\w-]+/g) ?? []
  }
  await mark('LATTE-8', { availability: 'not_sold' })
  t.same(await mark('LATTE-12', { availability: 'sold_out', lasts: 'hour' }), ['LATTE-12'])
  t.equal((await mark('LATTE-12', { everySize: 'sold_out' })).length, 5, 'but for the one that is not sold')
  await shop.passMinutes(61)
  t.same(await mark('OAT', { availability: 'available' }), [], 'for as long as the first')

  await mark('LATTE-12', { everySize: 'sold_out' })
  t.same(await mark('LATTE-16', { everySize: 'available' }), [])
  t.ok((await shop.visitor().price([{ sku: 'LATTE-8' }])).error, 'which is still not sold')
})

t.test("nobody overrides a pause from a role above their own, and a barista's lasts two hours at most", async (t) => {
  const shop = await openShop(t)
  const details = { email: 'manager@example.com', name: 'Manager', role: 'manager', password: PASSWORD }
  await saveStaff(shop.deps, { ...details, storeNumbers: ['101'] })
  const [owner, manager, barista] = await Promise.all(
    ['owner', 'manager', 'barista'].map((role) => shop.signInStaff(role)),
  )
  const pause = async (staff, minutes, at = 'board') =>
    (await staff.post(`/admin/${at}/101/pause`, { minutes })).statusCode
  const isPaused = async () => (await shop.visitor().price([{ sku: 'LATTE-12' }])).error?.code === 'STORE_NOT_AVAILABLE'

  t.same([await pause(barista, 720), await pause(barista, 121), await isPaused()], [403, 403, false])
  t.same([await pause(barista, 120), await pause(barista, 0), await isPaused()], [303, 303, false])

  await pause(owner, 15, 'stores')
  t.same([await pause(barista, 0), await pause(barista, 60), await pause(manager, 0, 'stores')], [403, 403, 403])
  t.ok(await isPaused())
  t.notMatch(await barista.read('/admin/board/101'), 'Resume now')
  t.match(await owner.read('/admin/board/101'), 'Resume now')

  await shop.passMinutes(16)
  t.same([await pause(barista, 15), await pause(manager, 240), await pause(barista, 0)], [303, 303, 403])
  t.same([await pause(owner, 0), await isPaused()], [303, false])

  const limits = { slotCapacity: '0', stallQuantity: '0' }
  t.equal((await barista.post('/admin/board/101/pickup', limits)).statusCode, 403, 'no capacity is a pause with no end')
  t.equal((await manager.post('/admin/board/101/pickup', limits)).statusCode, 303)
})

t.test('a pickup screen needs no session, opens nothing else, and ends with its maker', async (t) => {
  const shop = await openShop(t)
  const details = { email: 'manager@example.com', name: 'Manager', role: 'manager', password: PASSWORD }
  await saveStaff(shop.deps, { ...details, storeNumbers: ['101'] })
  const [display, guest] = [await shop.signInStaff('manager'), shop.visitor()]
  await guest.submit(await guest.price([{ sku: 'LATTE-12' }]), { guest: { firstName: 'Mary', email: 'm@example.com' } })
  t.match(await display.read('/admin/board/101/screen'), 'Sign out and keep this screen')

  const screen = (await display.post('/admin/board/101/screen')).headers.location
  t.match(await guest.read(screen), 'Being made Mary')
  t.notMatch(await display.read(screen), 'Sign out')
  t.match((await display.get('/admin/till/101')).headers.location, /^\/admin\/signin/)
  for (const path of [
    screen.replace('101', '102'),
    `${screen.slice(0, -8)}AAAAAAAA`,
    '/admin/board/101/screen/x/events',
  ])
    t.equal((await guest.get(path)).statusCode, 404)

  const manager = await shop.signInStaff('manager')
  await manager.post('/admin/account/password', { current: PASSWORD, password: 'cortado number 2' })
  t.equal((await guest.get(screen)).statusCode, 404)
})

t.test('neither forgotten orders nor those for later crowd a new one off the board', async (t) => {
  const shop = await openShop(t)
  const barista = await shop.signInStaff('barista')
  const { orderId } = await shop.visitor().order()
  const [order] = await shop.deps.db.read.select().from(orders)
  const [purchase] = await shop.deps.db.read.select().from(purchases)
  await shop.deps.db.tx(async (tx) => {
    for (let n = 0; n < 300; n += 1) {
      const id = `other-${n}`
      const times = { placedAt: order.placedAt - 2 * DAY, readyBy: order.placedAt + (n % 2 ? 60_000 : -60_000) }
      await tx.insert(purchases).values({ ...purchase, id, dedupeKey: id })
      await tx.insert(orders).values({ ...order, ...times, id, tokenHash: id, purchaseId: id })
    }
  })
  t.ok((await barista.get('/admin/board/101')).body.includes(orderId))
})
