import { and, eq, isNotNull, isNull, like, ne, sql } from 'drizzle-orm'
import { entries, postings } from '#modules/payments/ledger/tables'
import { paymentRefunds, payments, purchases } from '#modules/payments/purchases/tables'
import { giftOrders, gifts } from '#modules/stored-value/gifts/tables'
import { total } from '#platform/database/index'
import { type Checks, creditedCents, isCardEntry, orZero } from './check.js'

const refundedCents = sql`case when ${gifts.voidReason} = 'refunded' then ${gifts.voidedCents} else 0 end`

export const giftChecks: Checks = (read) => ({
  'was captured for another amount than its gifts were issued for': read
    .select({ id: payments.id })
    .from(purchases)
    .innerJoin(payments, eq(payments.purchaseId, purchases.id))
    .leftJoin(gifts, and(eq(gifts.orderId, purchases.subjectId), isNotNull(gifts.cardId)))
    .where(and(eq(purchases.kind, 'gift'), eq(purchases.status, 'done')))
    .groupBy(payments.id, payments.amountCents)
    .having(ne(total(gifts.amountCents), payments.amountCents)),
  'is a gift that was issued without being paid for': read
    .select({ id: gifts.id })
    .from(gifts)
    .innerJoin(giftOrders, eq(giftOrders.id, gifts.orderId))
    .leftJoin(payments, and(eq(payments.purchaseId, giftOrders.purchaseId), eq(payments.status, 'captured')))
    .where(and(isNotNull(gifts.cardId), isNull(payments.id))),
  'is a gift that differs from what reached its card': read
    .select({ id: gifts.id })
    .from(gifts)
    .leftJoin(entries, isCardEntry(sql`'gift:' || ${gifts.id}`, gifts.cardId))
    .where(and(isNotNull(gifts.cardId), ne(creditedCents, gifts.amountCents))),
  'is in the ledger, but has no gift': read
    .select({ id: postings.id })
    .from(postings)
    .leftJoin(gifts, and(eq(gifts.id, postings.subjectId), isNotNull(gifts.cardId)))
    .where(and(eq(postings.kind, 'gift'), isNull(gifts.id))),
  'is a gift that was voided for another amount than left its card': read
    .select({ id: gifts.id })
    .from(gifts)
    .leftJoin(entries, and(eq(entries.postingId, sql`'gift-void:' || ${gifts.id}`), like(entries.account, 'card:%')))
    .where(eq(gifts.voidReason, 'refunded'))
    .groupBy(gifts.id, gifts.voidedCents)
    .having(ne(total(entries.amountCents), gifts.voidedCents)),
  'is a gift that was refunded for another amount than was voided': read
    .select({ id: gifts.id })
    .from(gifts)
    .leftJoin(paymentRefunds, eq(paymentRefunds.id, sql`'refund_' || ${gifts.id}`))
    .where(ne(orZero(paymentRefunds.amountCents), refundedCents)),
})
