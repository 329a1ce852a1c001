import { randomUUID } from 'node:crypto'
import t from 'tap'
import { saveWebhook } from '#modules/exchange'
import { webhookDeliveries } from '#modules/exchange/webhooks/tables'
import { codeOf, importCards, joinWithCards, openCardShop, refund } from '../support/cardholder.js'
import { exportOf } from '../support/imports.js'

const shop = await openCardShop(t)
const owner = await shop.signInStaff()

const till = (call, body) =>
  owner.json('POST', `/admin/api/till/${call}`, { storeNumber: 'T', requestId: randomUUID(), ...body })

async function charge(amount, taxAmount) {
  const [holder, cardId] = await joinWithCards(shop, 5000)
  const [{ cardNumber }] = await holder.cards()
  const { transactionId: id } = (await till('charges', { cardNumber, amount, taxAmount })).json()
  return { holder, cardId, cardNumber, id }
}

t.test('a charge is a sale, with a receipt for its member and a page for staff', async (t) => {
  const { holder, cardId, id } = await charge(1089, 89)
  const { orderId } = await holder.order(3, cardId)
  const receipt = /In-store purchase \$10\.00 Subtotal \$10\.00 Tax \$0\.89 Total \$10\.89/
  t.match(await holder.visitor.read(`/account/history/${id}`), receipt)
  t.match(await owner.read(`/admin/orders/${id}`), receipt)
  t.equal((await (await joinWithCards(shop))[0].visitor.get(`/account/history/${id}`)).statusCode, 404)

  const linked = async (query) => (await owner.get(`/admin/orders?${query}`)).body.match(/(?<=orders\/)(til|ord)_\w+/g)
  t.same((await linked('')).sort(), [orderId, id])
  t.same(
    [await linked('channel=counter'), await linked('channel=app'), await linked(`q=${id}`)],
    [[id], [orderId], [id]],
  )

  const listed = async (query) =>
    (await owner.get(`/admin/api/orders?${query}`)).json().orders.map((each) => each.orderId)
  t.same(
    [await listed(''), await listed('channel=counter')],
    [[orderId], [id]],
    'a program that asks as before hears of no new kind',
  )
  t.equal((await listed('channel=all')).length, 2)
  const exported = async (kind) => (await exportOf(shop.deps, kind)).rows.map((row) => row.channel).sort()
  t.same([await exported('orders'), await exported('sales')], [['app'], ['app', 'counter']])
})

t.test('it is not an order ahead: no board, banner, repeat, later tip or webhook', async (t) => {
  await saveWebhook(shop.deps, {
    url: 'https://example.com/hook',
    isOn: true,
    eventTypes: ['order.placed', 'order.updated', 'order.refunded'],
  })
  const { holder, id } = await charge(500)
  const code = id.slice(-4).toUpperCase()
  const isOnBoard = async () => (await owner.get('/admin/board/T')).body.includes(id)
  t.notOk(await isOnBoard())
  t.notMatch((await holder.visitor.get('/account/for-you')).body, `#${code}`)
  t.same(await holder.visitor.operation('previousOrders', {}), [])
  t.equal(codeOf(await holder.tip(id, 100)), 'TIP_CLOSED')
  t.equal(codeOf(await owner.json('PUT', `/admin/api/orders/${id}/status`, { status: 'ready' })), 'ORDER_MOVED_ON')

  await till('voids', { transactionId: id })
  t.notOk(await isOnBoard())
  await shop.runJobs()
  t.same(await shop.deps.db.read.select().from(webhookDeliveries), [])
})

t.test('a refund and a void together give back no more than was paid', async (t) => {
  const { holder, id } = await charge(1100, 100)
  t.match((await refund(owner, id, { amount: 550 })).json(), { amount: 550 })
  t.same([await holder.balances(), await holder.stars()], [[4450], 10])
  t.match(await holder.visitor.read('/account/history'), /In-store purchase · \+20★ · \$5\.50 refunded/i)

  const voided = await till('voids', { transactionId: id })
  t.match(voided.json(), { amount: 550, taxAmount: 50, voids: id, balance: { amount: 5000 }, starsChange: -10 })
  t.equal(codeOf(await refund(owner, id)), 'NOTHING_TO_REFUND')
})

t.test('after the day for voids, a manager can still refund it, once', async (t) => {
  const { holder, id } = await charge(700)
  await shop.passMinutes(25 * 60)
  t.equal(codeOf(await till('voids', { transactionId: id })), 'TOO_LATE_TO_VOID')
  t.match((await refund(owner, id)).json(), { amount: 700 })
  t.equal(codeOf(await till('voids', { transactionId: id })), 'ALREADY_VOIDED')
  t.same([await holder.balances(), await holder.stars()], [[5000], 0])
})

t.test('a void and a refund at once pay back one time, also on a card in no account', async (t) => {
  const cardNumber = '6000000000000011'
  await importCards(shop, `card_number,pin,balance\n${cardNumber},12345678,30.00\n`)
  for (let round = 0; round < 5; round++) {
    const { transactionId } = (await till('charges', { cardNumber, amount: 900 })).json()
    const answers = await Promise.all([
      till('voids', { transactionId }),
      refund(owner, transactionId),
      till('voids', { transactionId }),
    ])
    t.equal(answers.filter(({ statusCode }) => statusCode === 200).length, 1)
  }
  t.match((await till('balance', { cardNumber })).json(), { balance: { amount: 3000 } })
})

t.test('one request id, sent at once as a charge and as a reload of other cards, does one thing', async (t) => {
  const [a, b] = [await charge(100), await charge(100)]
  for (let round = 0; round < 5; round++) {
    const both = { requestId: randomUUID(), amount: 100 }
    const answers = await Promise.all([
      till('charges', { ...both, cardNumber: a.cardNumber }),
      till('reloads', { ...both, cardNumber: b.cardNumber }),
    ])
    t.same(answers.map(({ statusCode }) => statusCode).sort(), [200, 409])
  }
})

t.test('the books agree after all of that', async (t) => t.same(await shop.auditProblems(), []))
