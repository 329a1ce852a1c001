import { join } from 'node:path'
import { eq } from 'drizzle-orm'
import t from 'tap'
import { diagnose } from '#modules/operations'
import { listUnmatched, sweepProviders } from '#modules/payments'
import { entries } from '#modules/payments/ledger/tables'
import { unmatchedPayments } from '#modules/payments/unmatched/tables'
import { tally } from '#modules/reports'
import { processorByProvider } from '#modules/reports/tables'
import { orderRefunds } from '#modules/sales/orders/tables'
import { openDatabase } from '#platform/database/index'
import { readEnv } from '#platform/env'
import { newInstallation } from '../support/installation.js'
import { memberWith, openLiveShop, signInLiveOwner } from '../support/providers/live-shop.js'
import { openShop } from '../support/shop.js'

const LIST = '/admin/payments/unmatched'
const SETTLE = `${LIST}/settle`
const LIVE = { DEMITASSE_MODE: 'live', SECRET_KEY: 'kept off the machine' }

/** Copies the shop's database now. Returns how to open a new shop from that copy, with the same providers. */
async function copyShop(t, shop) {
  const file = join(shop.deps.env.dataDir, 'copy.sqlite')
  await shop.deps.db.copyTo(file)
  return async function restore() {
    const { env, remove } = await newInstallation(LIVE)
    const db = await openDatabase(readEnv(env))
    await db.fillFrom(file).finally(db.close)
    t.teardown(remove)
    const restored = await openShop(t, env)
    return Object.assign(restored, {
      async sweep() {
        await sweepProviders(restored.deps)
        await restored.runJobs()
        return (await listUnmatched(restored.deps.db.read, { q: '', page: 1 })).rows
      },
    })
  }
}

async function booked(shop, account) {
  const all = await shop.deps.db.read.select().from(entries).where(eq(entries.account, account))
  return all.reduce((cents, entry) => cents + entry.amountCents, 0)
}

const settle = (owner, status, ...payments) =>
  owner.follow(owner.post(SETTLE, [['status', status], ...payments.map(({ id }) => ['id', id])]))
const diagnosis = async ({ deps }) => (await diagnose(deps)).find(({ name }) => name === 'unmatched')

for (const [provider, tender] of [
  ['stripe', 'CREDIT_CARD'],
  ['paypal', 'PAYPAL'],
]) {
  t.test(`${provider}: what a restore lost is listed, and each way to settle it keeps the books right`, async (t) => {
    const lost = await openLiveShop(t, {}, LIVE)
    const standIn = lost[provider]
    const ada = await memberWith(lost, provider)
    const { orderId: earlierOrder } = await ada.buyLatte(tender)
    await sweepProviders(lost.deps)
    const restore = await copyShop(t, lost)

    const staff = await lost.signInOwner()
    const refund = async (orderId, amount) => {
      await staff.json('POST', `/admin/api/orders/${orderId}/refund`, { requestId: orderId, amount })
      await lost.runJobs()
    }
    await refund(earlierOrder, 100)
    const orderIds = []
    for (const cents of [150, 400, 0]) {
      orderIds.push((await ada.buyLatte(tender)).orderId)
      if (cents) await refund(orderIds.at(-1), cents)
    }
    await ada.reload(2000)

    const shop = await restore()
    const found = await shop.sweep()
    const [partly, fully, served] = orderIds.map((id) => found.find(({ subjectId }) => subjectId === id))
    const reload = found.find(({ paidFor }) => paidFor === 'reload')
    t.equal(found.length, 4)
    t.match(partly, { status: 'open', amountCents: 400, refundedCents: 150, paidFor: 'order' })
    t.match(fully, { status: 'refunded', settledBy: null }, 'one that was refunded needs nobody')
    t.match(reload, { status: 'open', amountCents: 2000, memberEmail: /@/ }, 'a saved method names its member')
    t.match(await shop.deps.db.read.select().from(orderRefunds), [{ orderId: earlierOrder, amountCents: 100 }])
    t.same(await shop.sweep(), found, 'another sweep finds nothing new')
    t.same([await booked(shop, 'suspense'), await shop.auditProblems()], [-2650, []])
    t.match(await diagnosis(shop), { status: 'problem', message: /^3 taken/ })

    const owner = await signInLiveOwner(shop)
    t.match((await owner.get('/admin/health')).body, /3 payments that the books had lost need settling/)
    t.match((await owner.get(`${SETTLE}?all=order`)).body, /Settle 2 payments.*\$6\.50 in all/s)
    t.match((await settle(owner, 'refunded', partly, fully)).body, /1 payment: refunded\. 1 left alone/)
    await Promise.all([settle(owner, 'kept', served), settle(owner, 'kept', served)])
    await settle(owner, 'repaid', reload)
    t.match((await settle(owner, 'refunded', reload, { id: 'none' })).body, /2 left alone/)
    await shop.sweep()

    const balances = ['suspense', 'recovered_income', 'cash', `processor:${provider}`]
    t.same(await Promise.all(balances.map((account) => booked(shop, account))), [0, -400, -2000, 2700])
    t.same(standIn.money(), { held: 0, taken: 2700 })
    await tally(shop.deps)
    const sums = await shop.deps.db.read.select().from(processorByProvider)
    t.ok(
      sums.length > 0 && sums.every((row) => row.charged - row.returned === row.booked),
      'the report has no difference',
    )
    t.same([(await diagnosis(shop)).status, await shop.auditProblems()], ['ok', []])
  })

  t.test(`${provider}: a payment that the copy had only begun is found, with its dispute`, async (t) => {
    const lost = await openLiveShop(t, {}, LIVE)
    const standIn = lost[provider]
    const ada = await memberWith(lost, provider)
    const opening = standIn.hold(/^POST \/v\d\/(payment_intents|checkout\/orders)$/, 'before')
    const reloading = ada.reload(2000)
    const goOn = await opening
    const restore = await copyShop(t, lost)
    goOn()
    await reloading

    const shop = await restore()
    const [payment, ...others] = await shop.sweep()
    t.match([payment, others.length], [{ status: 'open', amountCents: 2000 }, 0])

    // The restored shop has since opened an intent of its own for the same payment.
    const dispute = (stage) => standIn.dispute(stage, standIn.payments && { payment: standIn.payments[0] })
    await shop.visitor().send('POST', `/webhooks/${provider}`, dispute('open'))
    shop.deps.clock = { now: () => Date.now() + 3_600_000 }
    for (let round = 0; round < 2; round++) await shop.runJobs()
    const owner = await signInLiveOwner(shop)
    t.match((await owner.get(LIST)).body, /Charged back/)
    t.match((await settle(owner, 'repaid', payment)).body, /1 left alone/, 'the customer has had it already')
    await settle(owner, 'refunded', payment)
    await shop.runJobs()
    dispute('lost')
    await shop.sweep()
    t.same(standIn.money(), { held: 0, taken: 0 }, 'it is paid back once')
    t.same(
      [await booked(shop, 'suspense'), await booked(shop, 'payment_losses'), await shop.auditProblems()],
      [0, 0, []],
    )
  })
}

t.test("a lost hold is released, and nobody else's payment is touched", async (t) => {
  const lost = await openLiveShop(t, {}, LIVE)
  const ada = await memberWith(lost, 'stripe')
  const restore = await copyShop(t, lost)
  const neighbour = await openLiveShop(t, lost.stripe.settings)
  await (await memberWith(Object.assign(neighbour, { stripe: lost.stripe }), 'stripe')).reload(1000)
  lost.stripe.fail(/\/capture$/, 'unheard', 10)
  await ada.reload(2000)
  lost.stripe.recover()
  t.same(lost.stripe.money(), { held: 2000, taken: 1000 })

  const shop = await restore()
  t.match(await diagnosis(shop), { status: 'warning', message: /not been read yet/ })
  t.same(await shop.sweep(), [])
  t.same([lost.stripe.money(), await shop.auditProblems()], [{ held: 0, taken: 1000 }, []])
})

t.test('a provider that is down at the restore is asked again from the same time', async (t) => {
  const lost = await openLiveShop(t, {}, LIVE)
  const ada = await memberWith(lost, 'stripe')
  const restore = await copyShop(t, lost)
  await ada.reload(2000)
  lost.stripe.payments[0].created -= 86_400

  const shop = await restore()
  lost.stripe.fail(/^GET \/v1\/payment_intents$/, 'unheard', 10)
  t.same(await shop.sweep(), [])
  lost.stripe.recover()
  const guest = shop.visitor()
  await guest.submit(await guest.price([{ sku: 'LATTE' }]), { token: lost.stripe.tokenize() })
  const [payment] = await shop.sweep()

  await settle(await signInLiveOwner(shop), 'kept', payment)
  lost.stripe.refundByHand(500, lost.stripe.payments[0])
  await shop.sweep()
  t.equal(await booked(shop, 'recovered_income'), -1500, 'a later refund comes out of what was kept')
  t.same(await shop.auditProblems(), [])
})

t.test('the demo plays one, owners are told, and audit notices a wrong status', async (t) => {
  const shop = await openShop(t)
  const owner = await shop.signInStaff()
  t.match(
    (await owner.follow(owner.get(SETTLE))).body,
    /Select at least one.*Nothing to settle|Nothing to settle.*Select at least one/s,
  )
  for (let round = 0; round < 2; round++) await owner.post('/sandbox/lost-payment', {})
  await shop.passMinutes(3)
  await shop.runJobs()
  const { messages } = (await owner.get('/sandbox/messages?to=owner@example.com')).json()
  t.same(
    messages.map(({ subject }) => subject),
    ['2 payments that the books had lost need settling'],
  )

  const [first, second] = (await listUnmatched(shop.deps.db.read, { q: '4242', page: 1 })).rows
  await settle(owner, 'refunded', first)
  await shop.runJobs()
  t.match((await owner.get(`${LIST}?status=refunded`)).body, /By owner@example.com/)
  t.same(await shop.auditProblems(), [])
  await shop.deps.db.tx((tx) => tx.update(unmatchedPayments).set({ status: 'kept' }))
  t.match(await shop.auditProblems(), [`${second.id} has no purchase`])
})
