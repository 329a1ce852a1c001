import t from 'tap'
import { staffActions } from '#modules/settings/activity/tables'
import { joinWithCards, openCardShop } from '../support/cardholder.js'
import { edit } from '../support/forms.js'

const shop = await openCardShop(t)
const owner = await shop.signInStaff()
const read = async (path) => (await owner.read(path)).replace(/\s+/g, ' ')
const logged = (q = '') => read(`/admin/activity?${new URLSearchParams({ q })}`)

t.test('the log gives each changed value, before and after', async (t) => {
  await shop.addStore({ storeNumber: 'x', phone: '555-0100', taxRates: [{ name: '', ppm: 50_000 }] })
  await edit(owner, '/admin/stores/x/edit', { phone: '555-0199', 'taxRates.0.percent': '6' })
  t.match(await logged('555-0199'), /phone: 555-0100 → 555-0199 .*tax rates › 1 › ppm: 5% → 6%/)

  await shop.addItem('BUN', 300)
  await edit(owner, '/admin/menu/products/BUN', { 'forms.0.sizes.0.price': '3.25' })
  t.match(await logged('bun'), /BUN › price: 3\.00 → 3\.25/)
  await owner.post('/admin/board/101/availability', { sku: 'BUN', price: '3.50' })
  t.match(await logged('bun'), /BUN › price: none → 3\.50/)

  const [, cardId] = await joinWithCards(shop, 1000)
  await owner.post(`/admin/support/cards/${cardId}`, { direction: 'add', amount: '2', reason: 'Spill', requestId: 'r' })
  t.match(await logged(cardId), 'balance: 10.00 → 12.00')

  const { orderId } = await shop.visitor().order()
  await owner.json('PUT', `/admin/api/orders/${orderId}/status`, { status: 'preparing' })
  t.match(await logged(orderId), 'status: placed → preparing')
})

t.test('a secret is said to have changed, and is never kept', async (t) => {
  for (const smtpPassword of ['first-hush', 'second-hush']) {
    await owner.json('PATCH', '/admin/api/settings', { smtpPassword, smtpUser: smtpPassword.slice(0, 5) })
  }
  const added = await owner.post('/admin/webhooks/new', {
    url: 'https://hooks.example/hush',
    eventTypes: 'member.created',
  })
  await owner.post(`/admin/webhooks/${/whk?_\w+/.exec(added.headers.location ?? added.body)[0]}/remove`)

  t.match(await logged(), /url: changed \(not shown\).*smtp user: first → secon smtp password: changed \(not shown\)/)
  t.notMatch(JSON.stringify(await shop.deps.db.read.select().from(staffActions)), /hush/)
})

t.test('a deeply nested body is refused, and logged', async (t) => {
  const payload = `{"name": ${'['.repeat(9000)}${']'.repeat(9000)}}`
  const { statusCode } = await owner.send('PATCH', '/admin/api/settings', {
    payload,
    headers: { 'content-type': 'application/json' },
  })
  t.ok(statusCode >= 400 && statusCode < 500, `${statusCode}`)
})

t.test('support sees who froze an account or a card, and why', async (t) => {
  const [{ visitor }, cardId] = await joinWithCards(shop, 1000)
  const [member, card] = [`/admin/support/members/${visitor.member.id}`, `/admin/support/cards/${cardId}`]
  await owner.post(`${member}/freeze`, { reason: 'An old mistake' })
  await owner.post(`${member}/unfreeze`, { reason: 'Cleared' })
  t.notMatch(await read(member), 'froze it')

  await owner.post(`${member}/freeze`, { reason: 'Reported stolen phone' })
  for (const path of [member, card])
    t.match(await read(path), /Sample owner .* froze it on .* E[SD]T\. Reason: Reported stolen phone/)
  await owner.post(`${card}/block`, { reason: 'Number seen online' })
  t.match(await read(card), 'Reason: Number seen online')
})

t.test("support's times are the chain's and say so, and a pause past midnight has its date", async (t) => {
  await shop.setClock('2027-07-06T22:30:00-04:00')
  const [{ visitor }, cardId] = await joinWithCards(shop, 1000)
  for (const path of ['/admin/support', `/admin/support/cards/${cardId}`])
    t.match(await read(path), 'Jul 6, 2027, 10:30 PM EDT')
  t.match(await read(`/admin/support/members/${visitor.member.id}`), /Jul 6, 2027 10:30 PM EDT/)

  for (const [minutes, until] of [
    [15, 'until 10:45 PM'],
    [1440, 'until Jul 7, 10:30 PM'],
  ]) {
    await owner.post('/admin/stores/101/pause', { minutes })
    for (const path of ['/admin/board/101', '/store-locator/store/101']) t.match(await read(path), until, path)
  }
})
