import t from 'tap'
import { sweepProviders } from '#modules/payments'
import { entries } from '#modules/payments/ledger/tables'
import { memberWith, openLiveShop } from '../support/providers/live-shop.js'

async function booked(shop, account) {
  const all = await shop.deps.db.read.select().from(entries)
  return all.reduce((cents, entry) => cents + (entry.account === account ? entry.amountCents : 0), 0)
}

for (const [provider, feeCents] of [
  ['stripe', 1500],
  ['paypal', 2000],
]) {
  /** `hear` is how the app comes to know of an event. */
  async function playEverything(t, hear) {
    const shop = await openLiveShop(t)
    const standIn = shop[provider]
    const ada = await memberWith(shop, provider)
    async function after(event) {
      await hear(shop, event)
      await shop.runJobs()
      return ada.balance()
    }

    await ada.reload(2000)
    t.equal(await after(standIn.refundByHand(500)), 1500, 'a refund from the dashboard')
    await ada.reload(1000)
    t.equal(await after(standIn.dispute('inquiry')), 2500)
    t.equal(await after(standIn.dispute('closed')), 2500)

    await ada.reload(3000)
    const opened = standIn.dispute('open')
    t.equal(await after(opened), 2500)
    t.match(await ada.reload(500), { error: { code: 'PAYMENT_METHOD_BLOCKED' } })
    t.equal(await after(standIn.dispute('won')), 5500)
    t.equal(await after(opened), 5500, 'an old event changes nothing')
    const feesBefore = await booked(shop, 'dispute_fees')

    await ada.reload(4000)
    standIn.dispute('open')
    t.equal(await after(standIn.dispute('lost')), 5500, 'even if its opening was never heard')
    t.equal((await booked(shop, 'dispute_fees')) - feesBefore, feeCents)
    t.equal(await booked(shop, `processor:${provider}`), standIn.money().taken - feesBefore - feeCents)
    t.same([await booked(shop, 'payment_losses'), await shop.auditProblems()], [0, []])
  }

  t.test(`${provider}: disputes and refunds reach the books by webhook`, (t) =>
    playEverything(t, (shop, event) => shop.deliver(provider, event)),
  )
  t.test(`${provider}: the sweep finds them when no webhook comes`, (t) =>
    playEverything(t, (shop) => sweepProviders(shop.deps)),
  )
}
