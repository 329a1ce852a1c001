import { eq } from 'drizzle-orm'
import sharp from 'sharp'
import t from 'tap'
import { readyAlertJob } from '#modules/sales'
import { sendReadyAlert } from '#modules/sales/orders/jobs/send-ready-alert'
import { readyAlerts } from '#modules/sales/orders/tables'
import { deriveVapidKeys, sendPush } from '#platform/gateways/push'
import { handle } from '#platform/jobs/queue'
import { jobs } from '#platform/jobs/tables'
import { createSecrets } from '#platform/secrets'
import { savePicture } from '#platform/uploads'
import { jobHandlers } from '#server/modules'
import { joinWithCards } from '../support/cardholder.js'
import { PASSWORD } from '../support/installation.js'
import { inboxOf } from '../support/members.js'
import { PushStandIn } from '../support/providers/push.js'
import { openShop } from '../support/shop.js'
import { textOf } from '../support/visitor.js'

const shop = await openShop(t, { RATE_LIMITS: 'on' })
const staff = await shop.signInStaff()
const guest = shop.visitor()
const service = await new PushStandIn().start()
t.teardown(() => service.stop())

const handlers = [
  ...jobHandlers.filter(({ kind }) => kind !== readyAlertJob.kind),
  handle(readyAlertJob, (deps, job) => sendReadyAlert(deps, job, service.post)),
]
shop.runJobs = shop.runJobs.bind(shop, handlers)
t.afterEach(() => shop.passMinutes(31))

const move = ({ orderId }, status) => staff.post('/admin/board/101', { orderId, status })
const undo = ({ orderId }) => staff.post('/admin/board/101/undo', { orderId, status: 'ready' })
const ask = ({ orderToken }, fields) => guest.follow(guest.post(`/orders/${orderToken}/alerts`, fields))
const keptFor = async ({ orderId }) =>
  (await shop.deps.db.read.select().from(readyAlerts)).filter((row) => row.orderId === orderId)

async function subscribe(order) {
  const [, serverKey] = /data-push-key="([\w-]+)"/.exec((await guest.get(`/orders/${order.orderToken}`)).body)
  const browser = service.subscribe(serverKey)
  await ask(order, { wish: 'push', ...browser.fields })
  return browser
}

t.test('the manifest and the icons follow the brand', async (t) => {
  async function largeIcon() {
    const { icons } = (await guest.get('/manifest.webmanifest')).json()
    const { src } = icons.find(({ purpose }) => purpose === 'maskable')
    const { data, info } = await sharp((await guest.get(src)).rawPayload)
      .raw()
      .toBuffer({ resolveWithObject: true })
    const at = (x) => data.toString('hex', (512 * x + x) * 3, (512 * x + x + 1) * 3)
    return { src, shape: [info.width, info.height, info.channels], corner: at(0), middle: at(280) }
  }
  await shop.set({ brandName: 'Kettle', brandColor: '#114433' })
  t.match((await guest.get('/manifest.webmanifest')).json(), { name: 'Kettle', theme_color: '#114433' })
  const mark = await largeIcon()
  t.match(mark, { shape: [512, 512, 3], corner: '114433', middle: 'ffffff' })

  const black = await sharp({ create: { width: 300, height: 160, channels: 4, background: '#000' } })
    .png()
    .toBuffer()
  await shop.set({ brandLogo: (await savePicture(shop.deps, black, { width: 300, height: 160 })).value })
  const logo = await largeIcon()
  t.match(logo, { shape: [512, 512, 3], corner: 'ffffff', middle: '000000' })
  t.not(logo.src, mark.src)
})

t.test('only the menu and the offline page may be cached, and a frozen card is left out', async (t) => {
  const [ada, cardId] = await joinWithCards(shop, 2500)
  const cacheFor = async (path) => (await ada.visitor.get(path)).headers['x-cache-for']
  for (const path of ['/menu', '/menu/product/1001/hot', '/offline']) t.ok((await cacheFor(path)) > 0, path)
  for (const path of ['/menu/cart', '/menu/previous', '/account/cards', '/gift']) t.notOk(await cacheFor(path), path)

  t.match(await ada.visitor.read('/offline'), '$25.00')
  t.notMatch(await guest.read('/offline'), 'Balance')
  const borrowed = shop.visitor()
  await borrowed.json('POST', '/apiproxy/v1/account/signin', { username: ada.email, password: PASSWORD })
  t.notMatch(await borrowed.read('/offline'), 'Balance', 'nothing is cached of a member who is not kept signed in')
  t.notOk((await borrowed.get('/menu')).headers['x-cache-for'])
  await ada.visitor.post(`/account/cards/${cardId}/freeze`)
  t.notMatch(await ada.visitor.read('/offline'), '$25.00')
})

t.test('a push and a text go once, however often "ready" is undone and redone', async (t) => {
  const order = await guest.order()
  const browser = await subscribe(order)
  t.match(textOf(await ask(order, { wish: 'text', phone: '(212) 555-0123' })), 'ending in 0123')

  await move(order, 'ready')
  await undo(order)
  t.same([await inboxOf(shop, '+12125550123'), browser.inbox], [[], []], 'a slip that is undone at once sends nothing')

  for (let round = 0; round < 2; round += 1) {
    await move(order, 'ready')
    await undo(order)
    await move(order, 'ready')
    await Promise.all([shop.runJobs(), shop.runJobs()])
    await undo(order)
  }
  const texts = await inboxOf(shop, '+12125550123')
  t.same([texts.length, browser.inbox.length], [1, 1])
  t.match(texts[0].text, /^Kettle: your order \w{4} is ready at \w/)
  t.match(browser.inbox[0], { title: 'Your order is ready', path: `/orders/${order.orderToken}` })
  t.same(await keptFor(order), [])
})

t.test('an alert whose process died while sending it is sent by the next', async (t) => {
  const order = await guest.order()
  const browser = await subscribe(order)
  await move(order, 'ready')
  const [{ payload }] = await shop.deps.db.read.select().from(jobs).where(eq(jobs.kind, readyAlertJob.kind))
  await new Promise((died) => sendReadyAlert(shop.deps, payload, () => new Promise(() => died())))
  await shop.runJobs()
  t.equal(browser.inbox.length, 1)
})

t.test('a busy push service is tried again, but not a gone subscription or old news', async (t) => {
  for (const [status, minutes, delivered, kept] of [
    [503, 1, 1, 0],
    [410, 1, 0, 0],
    [503, 31, 0, 1],
  ]) {
    const order = await guest.order()
    const browser = await subscribe(order)
    browser.refusals.push(status)
    await move(order, 'ready')
    await shop.runJobs()
    await shop.passMinutes(minutes)
    await shop.runJobs()
    t.same([browser.refusals, browser.inbox.length, (await keptFor(order)).length], [[], delivered, kept], `${status}`)
  }
})

t.test('a push is signed by the key of `SECRET_KEY`, and never goes to a private address', async (t) => {
  const keyOf = (secret) => deriveVapidKeys({ secrets: createSecrets(secret) }).publicKey
  t.equal(keyOf('one'), keyOf('one'))
  const { endpoint, ...keys } = service.subscribe(keyOf('another')).fields
  const message = { text: '{}', validSeconds: 60 }
  await t.rejects(sendPush(shop.deps, { endpoint, keys }, message, service.post), /answered 403/)

  const before = service.requests
  await t.rejects(sendPush(shop.deps, { endpoint: `${service.url}/0`, keys }, message), /private range/)
  t.equal(service.requests, before)

  const order = await guest.order()
  for (const wrong of [{ endpoint: service.url.replace('http', 'https') }, { p256dh: 'A'.repeat(87) }, { auth: 'x' }]) {
    t.match(textOf(await ask(order, { wish: 'push', endpoint, ...keys, ...wrong })), "can't send notifications")
  }
  t.same(await keptFor(order), [])
})

t.test('a text needs a mobile number, is limited, and can be called off', async (t) => {
  const order = await guest.order()
  const text = (phone) => ask(order, { wish: 'text', phone })
  t.match((await text('555')).body, /10-digit phone number.*value="555"/)
  t.match(textOf(await text('+1 900 555 0123')), 'only text US and Canadian')
  const statuses = []
  for (const last of [1, 2, 3, 4]) statuses.push((await text(`646 555 010${last}`)).statusCode)
  t.same(statuses, [200, 200, 200, 422])

  await ask(order, { wish: 'stop', channel: 'text' })
  await move(order, 'ready')
  t.same(await inboxOf(shop, '+16465550103'), [])
  t.match(textOf(await text('646 555 0105')), 'no longer being made')
  t.equal((await ask({ orderToken: 'guess' }, { wish: 'stop', channel: 'text' })).statusCode, 404)
})

t.test("a member's alerts are in their data, and go with their account", async (t) => {
  const [ada] = await joinWithCards(shop, 0)
  const order = await ada.order([{ sku: 'LATTE-12' }], ada.methodId, { storeNumber: '101' })
  await subscribe(order)
  await ask(order, { wish: 'text', phone: '718 555 0123' })
  t.match((await ada.visitor.post('/account/settings/privacy/data')).body, '+17185550123')

  await shop.passMinutes(120)
  t.equal((await keptFor(order)).length, 2)
  await ada.visitor.post('/account/settings/privacy/delete', { understood: 'on', knownCents: '0' })
  t.same(await keptFor(order), [])
})
