import { and, eq, like, sql } from 'drizzle-orm'
import t from 'tap'
import { auditBooks } from '#modules/operations'
import { entries, postings } from '#modules/payments/ledger/tables'
import { paymentRefunds, purchases } from '#modules/payments/purchases/tables'
import { orderLines, orderRefunds, orders, orderTenders } from '#modules/sales/orders/tables'
import { cardLoads, cards } from '#modules/stored-value/cards/tables'
import { sandboxCharges } from '#platform/gateways/tables'
import { joinWithCards, openCardShop, refund } from '../support/cardholder.js'

const shop = await openCardShop(t)
const [ada, cardId] = await joinWithCards(shop, 1000)
const { orderId } = await ada.order(8, { [cardId]: 500, [ada.methodId]: 300 })
await refund(await shop.signInStaff(), orderId, { amount: 400 })
await shop.runJobs()

const shift = (tx, column, cents, where) =>
  tx
    .update(column.table)
    .set({ [column.name]: sql`${column} + ${cents}` })
    .where(where)
const entryOf = (posting, account) => and(like(entries.postingId, `${posting}:%`), like(entries.account, account))
const stray = { id: 'stray', subjectId: 'nothing', currency: 'USD', postedAt: 0 }

/** By the problem that each should cause. */
const CORRUPTIONS = {
  'do not sum to zero': (tx) => shift(tx, entries.amountCents, 1, entryOf('load', 'processor:%')),
  'balance that differs from its entries': (tx) => shift(tx, cards.balanceCents, 1, eq(cards.id, cardId)),
  'is overdrawn': (tx) => shift(tx, entries.amountCents, 9000, entryOf('hold', 'card:%')),
  'is no card': (tx) => tx.update(entries).set({ account: 'card:nobody' }).where(entryOf('hold', 'card:%')),
  'on hold, but no attempt under way': (tx) => tx.delete(entries).where(entryOf('order', 'held')),
  'load that differs from its charge': (tx) => shift(tx, cardLoads.amountCents, 1),
  'has no load': (tx) => tx.insert(postings).values({ ...stray, kind: 'reload' }),
  'paid for no order or load': (tx) => tx.delete(cardLoads),
  'or for both': async (tx) => {
    const [{ paymentId }] = await tx.select().from(orderTenders).where(eq(orderTenders.position, 1))
    await tx.update(cardLoads).set({ paymentId })
  },
  'differs from the sum of its lines': (tx) => shift(tx, orderLines.netCents, 1),
  'differs from its sales, tax and tips': (tx) => tx.update(orders).set({ tipCents: 1, totalCents: 801 }),
  'differs from what was captured': (tx) => shift(tx, orderTenders.amountCents, 1, eq(orderTenders.cardId, cardId)),
  'is paid for, but has no order': (tx) => tx.update(purchases).set({ kind: 'order' }),
  'is in the ledger, but has no order': (tx) => tx.insert(postings).values({ ...stray, kind: 'order' }),
  'still holds money': (tx) => tx.update(purchases).set({ status: 'undone' }),
  'matches no payment': (tx) => shift(tx, sandboxCharges.amountCents, 1),
  'never captured it': (tx) => tx.update(sandboxCharges).set({ status: 'voided' }),
  'has refunds that exceed it$': (tx) => shift(tx, paymentRefunds.amountCents, 1),
  'refunded at its provider for another amount': (tx) => tx.delete(paymentRefunds),
  'differ from what its tenders got back': (tx) => shift(tx, orderRefunds.amountCents, 401),
  'refund that differs from the ledger': (tx) => shift(tx, entries.amountCents, 1, entryOf('refund', 'sales')),
}

t.test('each corruption fails the audit', async (t) => {
  t.same(await shop.auditProblems(), [], 'sound books pass')

  for (const [problem, corrupt] of Object.entries(CORRUPTIONS)) {
    // The audit reads inside the corrupting transaction, which a returned failure then rolls back.
    const report = await shop.deps.db.tx(async (tx) => {
      await corrupt(tx)
      return auditBooks({ ...shop.deps, db: { read: tx } })
    })
    t.ok(!report.ok && report.problems.some((each) => new RegExp(problem).test(each)), problem, report)
  }

  t.same(await shop.auditProblems(), [], 'and pass again')
})
