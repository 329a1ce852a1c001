import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import t from 'tap'
import { entries } from '#modules/payments/ledger/tables'
import { codeOf, openCardShop, refund, subjectsFor, withCards } from '../support/cardholder.js'
import { newCardNumber } from '../support/cards.js'
import { buy, cardBehind, wish } from '../support/gifts.js'
import { deleteAccount, joinAsMember, lastLink } from '../support/members.js'
import { textOf } from '../support/visitor.js'

const A_DAY = 25 * 60
const shop = await openCardShop(t, { RATE_LIMITS: 'off' })
const owner = await shop.signInStaff()
t.afterEach(async () => {
  await shop.runJobs()
  assert.deepEqual(await shop.auditProblems(), [])
})

/** With a bank card that is nobody else's, since a dispute blocks it. */
async function join(...balances) {
  const [holder, ...cardIds] = await withCards(await joinAsMember(shop), ...balances.map(() => 0))
  holder.number = newCardNumber()
  holder.methodId = await holder.saveBankCard(holder.number)
  for (const [position, cents] of balances.entries()) if (cents) await holder.reload(cardIds[position], cents)
  return [holder, ...cardIds]
}

const lastCharge = async () => (await owner.get('/sandbox/charges')).json().charges[0].id
const play = (charge, what, body) => owner.json('POST', `/sandbox/charges/${charge}/${what}`, body)
const dispute = async (charge, status, amount) =>
  assert.equal(codeOf(await play(charge, 'dispute', { status, amount })), undefined)

/** Returns how to read what each account has gained since. */
async function watchBooks() {
  const read = async (account) =>
    (await shop.deps.db.read.select().from(entries)).reduce(
      (cents, entry) => cents + (entry.account === account ? entry.amountCents : 0),
      0,
    )
  const accounts = ['payment_losses', 'dispute_fees']
  const before = await Promise.all(accounts.map(read))
  return async () => {
    const [lost, fees] = (await Promise.all(accounts.map(read))).map((cents, at) => cents - before[at])
    return { lost, fees }
  }
}

async function buyGifts(count, amount) {
  const wishes = Array.from({ length: count }, () => wish({ amount }))
  await buy(shop.visitor(), wishes, { card: newCardNumber(), senderEmail: `${randomUUID()}@example.com` })
  const links = []
  for (const { recipientEmail } of wishes) links.push(await lastLink(shop, recipientEmail, '/gift/claim'))
  return { links, charge: await lastCharge() }
}

t.test('the whole life of a disputed reload', async (t) => {
  const [ada, cardId] = await join(1000)
  await ada.reload(cardId, 5000)
  const [charge, books] = [await lastCharge(), await watchBooks()]
  await ada.order(30, cardId)
  const standing = async () => ({ cards: await ada.balances(), stars: await ada.stars(), ...(await books()) })

  await dispute(charge, 'inquiry')
  t.same(await standing(), { cards: [3000], stars: 60, lost: 0, fees: 0 }, 'an inquiry takes nothing')

  await dispute(charge, 'open')
  t.same(await standing(), { cards: [0], stars: 20, lost: 2000, fees: 1500 })
  t.equal(codeOf(await ada.reload(cardId, 500)), 'PAYMENT_METHOD_BLOCKED')
  t.equal(codeOf(await ada.autoReload(cardId)), 'PAYMENT_METHOD_BLOCKED')
  const guest = shop.visitor()
  const asGuest = await guest.submit(await guest.price([{ sku: 'LATTE-12' }]), { card: ada.number })
  t.match(JSON.stringify(asGuest), 'PAYMENT_METHOD_BLOCKED', 'whoever enters it')

  await dispute(charge, 'won')
  t.same(await standing(), { cards: [3000], stars: 60, lost: 0, fees: 0 })
  t.equal((await ada.reload(cardId, 500)).statusCode, 200)
  t.match((await subjectsFor(shop, ada.email)).sort().join(), /\$30.00 is back.*\$30.00 was taken off/)
  t.match((await subjectsFor(shop, 'owner@example.com')).sort().join(), /questioned.*charged back.*You won/)
})

t.test('ten $50 gifts merged into one card, with $50 spent', async (t) => {
  const [ada, into] = await join(0)
  const { links, charge } = await buyGifts(10, 5000)
  for (const link of links) await ada.visitor.post(link, { into })
  await ada.order(50, into)
  await ada.reload(into, 1000)
  const books = await watchBooks()
  for (const status of ['open', 'lost']) await dispute(charge, status)
  t.same([await ada.balances(), await ada.stars(), await books()], [[1000], 0, { lost: 5000, fees: 1500 }])
})

t.test('disputed money is found after a transfer and a lost card', async (t) => {
  const [ada, first, second] = await join(0, 700)
  const { links, charge } = await buyGifts(1, 5000)
  await ada.visitor.post(links[0], { into: first })
  await shop.passMinutes(A_DAY)
  await ada.transfer(first, second, 2000)
  for (const cardId of [first, second]) await ada.call('POST', `/${cardId}/report-lost`)
  t.same((await ada.balances()).sort(), [2700, 3000])

  await dispute(charge, 'open')
  t.same((await ada.balances()).sort(), [0, 700])
  for (const { cardId } of await ada.cards()) await ada.call('POST', `/${cardId}/report-lost`)
  await dispute(charge, 'won')
  t.same((await ada.balances()).sort(), [2700, 3000], 'and given back to the cards that replaced them')
})

t.test('what comes back to a card after the dispute is taken too', async (t) => {
  const [ada, into] = await join(0)
  const { links, charge } = await buyGifts(1, 5000)
  await ada.visitor.post(links[0], { into })
  const [{ cardNumber }] = await ada.cards()
  const till = (call, body) =>
    owner.json('POST', `/admin/api/till/${call}`, { storeNumber: 'T', requestId: call, ...body })
  const [cancelled, refunded] = [await ada.order(20, into, { tipAmount: 200 }), await ada.order(10, into)]
  await till('charges', { cardNumber, amount: 1500 })
  const books = await watchBooks()
  await dispute(charge, 'open')

  await ada.tip(cancelled.orderId, 0)
  await ada.visitor.operation('cancelOrder', { orderToken: cancelled.orderToken })
  await refund(owner, refunded.orderId)
  await till('voids', { originalRequestId: 'charges' })
  t.same([await ada.balances(), await ada.stars(), (await books()).lost], [[0], 0, 0])
  await dispute(charge, 'won')
  t.same([await ada.balances(), await ada.stars()], [[5000], 0])
})

t.test("once one order's refund has made up the loss, another keeps its Stars", async (t) => {
  const [ada, cardId] = await join(5000)
  const charge = await lastCharge()
  const first = await ada.order(20, cardId)
  await ada.order(30, cardId)
  await dispute(charge, 'open', 1000)
  t.equal(await ada.stars(), 80)
  await refund(owner, first.orderId)
  await shop.runJobs()
  t.same([await ada.balances(), await ada.stars()], [[1000], 60])
  await dispute(charge, 'lost', 1000)
})

t.test('money that is both refunded and charged back loses its Stars once', async (t) => {
  const [ada, cardId] = await join(3000)
  const charge = await lastCharge()
  await ada.reload(cardId, 2000)
  await ada.order(50, cardId)
  await dispute(charge, 'inquiry')
  await play(charge, 'refund', { amount: 2500 })
  for (const status of ['open', 'lost']) await dispute(charge, status)
  t.equal(await ada.stars(), 40)
})

t.test('an unclaimed gift is void while its dispute is open, and its money survives a deleted account', async (t) => {
  const { links, charge } = await buyGifts(2, 2500)
  const [ada, into] = await join(0)
  await ada.visitor.post(links[1], { into })
  const [{ cardNumber }] = await ada.cards()
  await dispute(charge, 'open')
  t.equal(codeOf(await cardBehind(shop, links[0])), 'GIFT_VOID')

  await shop.passMinutes(A_DAY)
  t.match(textOf(await deleteAccount(ada.visitor)).replaceAll(' ', ''), cardNumber, 'the page gives that card')
  await dispute(charge, 'won')
  t.match((await cardBehind(shop, links[0])).json(), { balance: { amount: 2500 } })
  const asked = await owner.json('POST', '/admin/api/till/balance', { storeNumber: 'T', cardNumber })
  t.match(asked.json(), { balance: { amount: 2500 } })
})

t.test('a disputed order loses its Stars, and is never refunded as well', async (t) => {
  const [ada] = await join()
  const { orderId, orderToken } = await ada.order(40, ada.methodId)
  const [charge, books] = [await lastCharge(), await watchBooks()]
  await dispute(charge, 'open')
  t.same([await ada.stars(), await books()], [0, { lost: 4000, fees: 1500 }])
  t.equal(codeOf(await refund(owner, orderId)), 'PAYMENT_DISPUTED')

  await ada.visitor.operation('cancelOrder', { orderToken })
  await dispute(charge, 'lost')
  await shop.runJobs()
  t.same([await ada.stars(), await books()], [0, { lost: 0, fees: 1500 }], 'the chargeback is the refund')
  t.match((await owner.get('/sandbox/charges')).json().charges[0], { refunded: 0 })
  t.match(await owner.read('/admin/payments'), 'Everything is settled')
})

t.test("a refund in the provider's dashboard reaches the order, the card and the gift", async (t) => {
  const [ada, cardId] = await join(5000)
  await play(await lastCharge(), 'refund', { amount: 2000 })
  t.same(await ada.balances(), [3000])
  t.equal((await ada.reload(cardId, 500)).statusCode, 200, 'and blocks nothing')

  const { orderId } = await ada.order(40, ada.methodId)
  const charge = await lastCharge()
  await play(charge, 'refund', { amount: 1000 })
  t.equal(await ada.stars(), 30)
  t.equal(codeOf(await refund(owner, orderId, { amount: 3001 })), 'REFUND_TOO_LARGE')
  t.equal(codeOf(await play(charge, 'refund', { amount: 3001 })), 'AMOUNT_EXCEEDS_CHARGE')
  await refund(owner, orderId)
  await shop.runJobs()
  t.match((await owner.get('/sandbox/charges')).json().charges[0], { refunded: 4000 })

  const gift = await buyGifts(1, 2500)
  await play(gift.charge, 'refund', {})
  t.equal(codeOf(await cardBehind(shop, gift.links[0])), 'GIFT_VOID')
})

t.test('the console has the deadline and the evidence, and can lift a block', async (t) => {
  const [ada, cardId] = await join(2500)
  const charge = await lastCharge()
  await ada.order(10, cardId)
  t.equal(codeOf(await play(charge, 'dispute', { status: 'won' })), 'DISPUTE_CANNOT_MOVE')
  t.equal((await play('ch_none', 'dispute', { status: 'open' })).statusCode, 404)
  await owner.post(`/sandbox/processor/${charge}`, { status: 'open' })

  const list = await owner.get('/admin/disputes?status=open')
  t.match(textOf(list), /Answer by.*\$25\.00/)
  const [path] = /\/admin\/disputes\/\w+/.exec(list.body)
  t.match(await owner.read(path), /Taken back from cards \$15\.00/)
  const evidence = await owner.get(`${path}/evidence.txt`)
  t.match(evidence.headers['content-disposition'], 'attachment')
  t.match(evidence.body, new RegExp(`${ada.email}.*Added to the customer's card.*Spent from this payment`, 's'))

  await owner.post(`${path}/unblock`)
  t.equal((await ada.reload(cardId, 500)).statusCode, 200)
})

t.test('a dispute in Canadian dollars says so to the owners', async (t) => {
  await shop.addStore({ storeNumber: 'Q', country: 'CA', region: 'QC', timeZone: 'America/Toronto' })
  const [ada] = await join()
  await ada.order(17, ada.methodId, { storeNumber: 'Q' })
  await dispute(await lastCharge(), 'open')
  t.match(await owner.read('/admin/disputes'), /\$17\.00\sCAD/)
  t.match((await subjectsFor(shop, 'owner@example.com')).join(), /\$17\.00\sCAD was charged back/)
})
