import t from 'tap'
import { watchOrder } from '#modules/sales'
import { refund } from '../support/cardholder.js'
import { PASSWORD } from '../support/installation.js'
import { openShop } from '../support/shop.js'
import { textOf } from '../support/visitor.js'

const CURBSIDE = { collectionType: 'CURBSIDE' }

async function openStore(t) {
  const shop = await openShop(t)
  const owner = await shop.signInStaff()
  const move = (orderId, status) => owner.post('/admin/board/101', { orderId, status })
  const arrive = (orderToken, rest) =>
    shop
      .visitor()
      .operation('createCustomerArrival', { input: { pickUpOption: 'CX', orderToken, stallNumber: 2, ...rest } })
  return { shop, owner, guest: shop.visitor(), move, arrive }
}

t.test("an order's page follows a check-in, a refund and a cancellation", async (t) => {
  const { shop, owner, guest, arrive } = await openStore(t)
  const { orderId, orderToken } = await guest.order([{ sku: 'LATTE-12', quantity: 2 }], CURBSIDE)
  const versions = new Set()
  async function livePart() {
    const [, version, body] = /<live-region[^>]* version="([^"]+)"(.*)<\/live-region>/.exec(
      (await guest.get(`/orders/${orderToken}`)).body,
    )
    t.equal(version, (await watchOrder(shop.deps, orderId).read()).version, 'the page and its stream agree')
    versions.add(version)
    return textOf({ body })
  }

  t.match(await livePart(), /check in, and we'll bring it out. I'm here/)
  t.equal((await arrive(orderToken, { vehicle: 'x'.repeat(61) })).status, 400)
  await guest.post(`/pickup/curbside?orderToken=${orderToken}`, { stallNumber: 2, vehicle: '<b>Blue Civic' })
  const parked = await livePart()
  t.match(parked, /You're checked in.*Sam, spot 2 · <b>Blue Civic Change spot/)
  t.notMatch(parked, "I'm here")
  t.match(await owner.read('/admin/board/101'), 'Stall 2 · Sam <b>Blue Civic')

  await refund(owner, orderId, { amount: 100 })
  t.match(await livePart(), /Refunded to .* -\$1\.00/)
  await owner.post(`/admin/board/101/orders/${orderId}/cancel`)
  const cancelled = await livePart()
  t.match(cancelled, /was cancelled.*Refunded to .* -\$10\.34/)
  t.notMatch(cancelled, /bring it out|I'm here|spot 2/)
  t.equal(versions.size, 4)
  t.match(await guest.read(`/pickup/curbside/success?orderToken=${orderToken}`), 'nothing to check in for')
})

t.test('an order that is ready at closing time can be checked in for just after it', async (t) => {
  const { shop, guest, arrive } = await openStore(t)
  await shop.addStore({ storeNumber: 'C', hours: 'Mo-Su 08:00-18:00', pickupOptions: ['IN_STORE', 'CURBSIDE'] })
  await shop.setClock('2027-07-06T21:45:00Z')
  const { orderToken } = await guest.order(undefined, { storeNumber: 'C', ...CURBSIDE })

  await shop.setClock('2027-07-06T22:01:00Z')
  t.match(await guest.read(`/pickup?orderToken=${orderToken}`), /Curbside.*New/)
  t.match(await guest.read(`/pickup/curbside?orderToken=${orderToken}`), 'Which parking spot')
  t.match(await arrive(orderToken, { vehicle: 'Van' }), { stallNumber: 2, vehicle: 'Van' })
  t.match(await guest.read('/pickup?storeNumber=C'), 'Curbside pickup is closed')

  await shop.setClock('2027-07-06T22:31:00Z')
  t.equal((await arrive(orderToken)).error.code, 'CURBSIDE_UNAVAILABLE')
})

t.test('the home page leads to every order that is waiting, and to none that was cancelled', async (t) => {
  const { shop, guest, move } = await openStore(t)
  await guest.chooseStore()
  const placed = []
  for (let n = 0; n < 3; n += 1) {
    await guest.addLatte()
    const form = await guest.checkoutForm()
    placed.push({ orderId: form.orderId, href: (await guest.post('/menu/cart/order', form)).headers.location })
    await shop.passMinutes(1)
  }
  const [first, second, third] = placed
  const banners = async () =>
    [...(await guest.get('/')).body.matchAll(/current-order plain" href="([^"]+)"/g)].map(([, href]) => href)

  await guest.post(`${third.href}/cancel`)
  t.same(await banners(), [first.href, second.href])
  for (const status of ['ready', 'picked_up']) await move(second.orderId, status)
  t.same(await banners(), [first.href])
  await guest.post(`${first.href}/cancel`)
  t.same(await banners(), [second.href], 'the last pickup stays, for its receipt')
})

t.test("a guest's order stays on the home page through a sign-in, and leaves with the sign-out", async (t) => {
  const { guest } = await openStore(t)
  await guest.chooseStore()
  await guest.addLatte()
  const asGuest = (await guest.post('/menu/cart/order', await guest.checkoutForm())).headers.location
  const banners = async () =>
    [...(await guest.get('/account/for-you')).body.matchAll(/current-order plain" href="([^"]+)"/g)].map(
      ([, href]) => href,
    )

  await guest.post('/account/signin', { username: 'member@example.com', password: PASSWORD })
  t.same(await banners(), [asGuest])
  const { orderToken } = await guest.order()
  t.same((await banners()).sort(), [asGuest, `/orders/${orderToken}`].sort())
  await guest.post('/account/signout')
  t.same(await banners(), [])
})

t.test('an untapped order leaves the board after four hours, and its page says so', async (t) => {
  const { shop, owner, guest, move, arrive } = await openStore(t)
  const { orderId, orderToken } = await guest.order(undefined, CURBSIDE)
  await move(orderId, 'ready')
  await arrive(orderToken)
  await shop.passMinutes(230)
  t.match(await owner.read('/admin/board/101'), /Ready 1 order Sam.*Stall 2/)

  await shop.passMinutes(30)
  t.notMatch(await owner.read('/admin/board/101'), /Latte|Stall 2/)
  const page = await guest.read(`/orders/${orderToken}`)
  t.match(page, 'The time for this order has passed')
  t.notMatch(page, /It's ready|I'm here/)
  t.equal((await arrive(orderToken)).error.code, 'PICKUP_TIME_PASSED')
})

t.test('the board is told of an order that is refunded while it is being made', async (t) => {
  const { shop, owner, guest, move } = await openStore(t)
  const board = () => owner.read('/admin/board/101')
  const [making, ready, collected] = [await guest.order(), await guest.order(), await guest.order()]
  await move(making.orderId, 'preparing')
  for (const { orderId } of [ready, collected]) await move(orderId, 'ready')
  await move(collected.orderId, 'picked_up')
  for (const { orderId } of [making, ready, collected]) await refund(owner, orderId, { lines: [{ position: 0 }] })

  t.match(await board(), /Preparing 0 orders Sam \w+ Cancelled and refunded. Stop making it. Latte, Hot, 12 oz Got it/)
  t.match(await board(), /Ready 0 orders Sam \w+ Cancelled and refunded. Take it off the counter./)
  t.match(await guest.read(`/orders/${ready.orderToken}`), 'This order was cancelled')
  t.notMatch(await owner.read('/admin/board/101/screen'), 'Sam')

  await owner.post('/admin/board/101/undo', { orderId: collected.orderId, status: 'picked_up' })
  t.match(await board(), 'Ready 0 orders', 'Undo brings back no empty ticket')
  await owner.post('/admin/board/101/dismiss', { orderId: making.orderId })
  t.notMatch(await board(), 'Stop making it')
  await shop.passMinutes(16)
  t.notMatch(await board(), 'Cancelled and refunded')
  t.same(await shop.auditProblems(), [])
})
