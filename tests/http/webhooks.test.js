import t from 'tap'
import { entries } from '#modules/payments/ledger/tables'
import { processorByProvider } from '#modules/reports/tables'
import { jobs } from '#platform/jobs/tables'
import { answerAt, memberWith, openLiveShop } from '../support/providers/live-shop.js'
import { STRIPE_CARDS } from '../support/providers/stripe.js'

const ACCOUNT = '/apiproxy/v1/account'

async function amountsIn(shop, account) {
  const all = await shop.deps.db.read.select().from(entries).orderBy(entries.amountCents)
  return all.filter((entry) => entry.account === account).map(({ amountCents }) => amountCents)
}

const aboutOrder = (id) => ({ id: 'CAPTURE0', supplementary_data: { related_ids: { order_id: id } } })
const CAPTURED = {
  stripe: ({ stripe }) => stripe.event('payment_intent.succeeded', stripe.payments.at(-1)),
  paypal: ({ paypal }) => paypal.captured(),
}

for (const provider of ['stripe', 'paypal']) {
  t.test(`${provider}: the same $25.00 reload event three times at once, for a $5.00 card`, async (t) => {
    const shop = await openLiveShop(t)
    const ada = await memberWith(shop, provider)
    // Without SMTP, each email stays in the queue.
    const receipts = async () =>
      (await shop.deps.db.read.select().from(jobs)).filter(({ kind }) => /^cards\./.test(kind)).length
    await ada.reload(500)
    const receiptsBefore = await receipts()
    shop[provider].fail(/capture$/, 'unanswered')
    await ada.reload(2500)
    t.equal(await ada.balance(), 500, 'we have not heard yet')

    const event = CAPTURED[provider](shop)
    const arrive = async () => {
      t.equal((await shop.deliver(provider, event)).statusCode, 200)
      await shop.runJobs()
    }
    await Promise.all([arrive(), arrive(), arrive()])
    await arrive()
    t.equal(await ada.balance(), 3000)
    t.same(await amountsIn(shop, `processor:${provider}`), [500, 2500])
    t.equal((await receipts()) - receiptsBefore, 1)
    t.same([shop[provider].money(), await shop.auditProblems()], [{ held: 0, taken: 3000 }, []])
  })
}

t.test('only a signed, fresh event is heard, and what it claims is checked', async (t) => {
  const shop = await openLiveShop(t)
  const { stripe, paypal } = shop
  const ada = await memberWith(shop, 'stripe')
  stripe.fail(/confirm$/, 'unheard', Infinity)
  await ada.reload(2500)
  const claim = (options) =>
    stripe.event('payment_intent.succeeded', { ...stripe.payments[0], status: 'succeeded' }, options)
  const [good, fromPayPal] = [claim(), paypal.event('PAYMENT.CAPTURE.COMPLETED', aboutOrder('unknown'))]
  const unsigned = { 'content-type': 'application/json' }

  const refused = [
    ['stripe', claim({ secret: 'whsec_other' })],
    ['stripe', claim({ sentAt: Date.now() - 301_000 })],
    ['stripe', { ...good, payload: good.payload.replace('2500', '9900') }],
    ['stripe', { ...good, headers: unsigned }],
    ['paypal', { ...fromPayPal, payload: fromPayPal.payload.replace('unknown', 'ORDER1') }],
    ['paypal', { ...fromPayPal, headers: unsigned }],
    ['paypal', { ...fromPayPal, payload: '{' }],
  ]
  for (const [provider, event] of refused)
    t.match((await shop.deliver(provider, event)).json(), { error: { code: 'INVALID_SIGNATURE' } })
  t.equal((await shop.deliver('paypal', fromPayPal)).statusCode, 200, 'one about something else is let go')
  t.equal((await shop.deliver('stripe', good)).statusCode, 200)
  await shop.runJobs()
  t.equal(await ada.balance(), 0)

  await shop.set({ stripeWebhookSecret: '' })
  t.equal((await shop.deliver('stripe', claim({ secret: '' }))).statusCode, 400, 'no secret is not an empty secret')
})

t.test('PayPal credits only a completed capture of the whole amount', async (t) => {
  const shop = await openLiveShop(t)
  const { paypal } = shop
  const ada = await memberWith(shop, 'paypal')

  for (const [status, balance] of [
    ['DECLINED', 0],
    ['COMPLETED', 1000],
  ]) {
    paypal.captureAs = { status: 'PENDING' }
    await ada.reload(1000)
    await shop.pass(20)
    t.equal(await ada.balance(), 0, 'pending')
    paypal.all('captures').at(-1).status = status
    await shop.deliver('paypal', CAPTURED.paypal(shop))
    await shop.runJobs()
    t.equal(await ada.balance(), balance, status)
  }
  for (const amount of [
    { currency_code: 'USD', value: '9.99' },
    { currency_code: 'CAD', value: '10.00' },
  ]) {
    paypal.captureAs = { amount }
    await ada.reload(1000)
    await shop.pass(20)
    t.equal(await ada.balance(), 1000, JSON.stringify(amount))
  }
  for (const [issue, code] of [
    ['INSTRUMENT_DECLINED', '121059'],
    ['PAYER_ACCOUNT_RESTRICTED', '121067'],
    ['PAYEE_ACCOUNT_RESTRICTED', '121072'],
  ]) {
    paypal.declinesWith = issue
    t.match(await ada.reload(1000), { error: { code } })
  }
  paypal.methods.clear()
  t.match(await ada.reload(1000), { error: { code: '121060' } })
})

t.test('a PayPal hold that lands after we gave up is released', async (t) => {
  const shop = await openLiveShop(t)
  const ada = await memberWith(shop, 'paypal')
  const holding = shop.paypal.hold(/authorize$/, 'before')
  const reloading = ada.reload(1000)
  const letGo = await holding
  shop.paypal.fail(/authorize$/, 'unheard')
  await shop.pass(11)
  letGo()
  t.match(await reloading, { error: { code: 'PAYMENT_ABANDONED' } })
  t.same(shop.paypal.money(), { held: 1000, taken: 0 })
  await shop.runJobs()
  t.same([shop.paypal.money(), await ada.balance()], [{ held: 0, taken: 0 }, 0])
})

t.test('a refund that succeeds and later fails is owed until staff repay it', async (t) => {
  const shop = await openLiveShop(t)
  const { stripe } = shop
  const [owner, guest] = [await shop.signInOwner(), shop.visitor()]
  const { orderId } = await guest.submit(await guest.price([{ sku: 'LATTE' }]), { token: stripe.tokenize() })
  stripe.refundStatus = 'pending'
  await owner.json('POST', `/admin/api/orders/${orderId}/refund`, { requestId: 'r1' })
  await shop.runJobs()
  await shop.pass(31)
  t.match(await owner.read('/admin/payments'), 'A refund of $4.00 is still on its way')

  const [refund] = stripe.refunds
  for (const [status, type] of [
    ['succeeded', 'refund.updated'],
    ['failed', 'refund.failed'],
    ['failed', 'refund.updated'],
  ]) {
    refund.status = status
    await shop.deliver('stripe', stripe.event(type, refund))
    await shop.runJobs()
  }
  const page = await owner.get('/admin/payments')
  t.match(page.body, 'A refund of $4.00 failed')
  t.match(await shop.deps.db.read.select().from(processorByProvider), [{ charged: 400, returned: 0, booked: 400 }])
  t.same([await amountsIn(shop, 'refunds_owed'), await shop.auditProblems()], [[-400], []])

  const [, refundId] = /name="refundId"[^>]*value="([^"]+)"|value="([^"]+)"[^>]*name="refundId"/
    .exec(page.body)
    .filter(Boolean)
  await Promise.all([1, 2].map(() => owner.post('/admin/payments/repaid', { refundId })))
  await shop.pass(60)
  t.same(
    [await amountsIn(shop, 'refunds_owed'), await shop.auditProblems(), stripe.refunds.length],
    [[-400, 400], [], 1],
  )
  t.match(await owner.read('/admin/payments'), 'Everything is settled')
})

t.test('auto reload charges a saved card off session', async (t) => {
  const shop = await openLiveShop(t)
  const ada = await memberWith(shop, 'stripe')
  await ada.reload(500)
  const asked = await ada.json('POST', `${ACCOUNT}/payment-methods`, {
    paymentInstrumentToken: shop.stripe.tokenize(STRIPE_CARDS.authenticates),
  })
  await ada.get(await answerAt(asked.json().requiresAction.url))
  const [, { paymentInstrumentId }] = (await ada.get(`${ACCOUNT}/payment-methods`)).json().paymentMethods
  await ada.json('PUT', `${ACCOUNT}/cards/${ada.cardId}/auto-reload`, {
    enabled: true,
    amount: 2500,
    triggerAmount: 1000,
    paymentInstrumentId,
  })

  const { orderId } = await ada.operation('priceOrder', {
    order: { storeNumber: '101', cart: { items: [{ sku: 'LATTE' }] } },
  })
  await ada.operation('submitOrder', { input: { orderId, tenders: [{ id: ada.cardId, tender: 'SVC', amount: 400 }] } })
  await shop.runJobs()
  t.equal(await ada.balance(), 2600, 'a card that asks its owner when they are there pays while they are away')
})
