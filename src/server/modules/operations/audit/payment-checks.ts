import { and, eq, inArray, isNull, ne, notInArray, or, sql } from 'drizzle-orm'
import { entries, postings } from '#modules/payments/ledger/tables'
import { paymentRefunds, payments, purchases } from '#modules/payments/purchases/tables'
import { unmatchedPayments } from '#modules/payments/unmatched/tables'
import { orderTenders } from '#modules/sales/orders/tables'
import { cardLoads } from '#modules/stored-value/cards/tables'
import { total } from '#platform/database/index'
import { sandboxCharges } from '#platform/gateways/tables'
import type { Check } from './check.js'
import { undoneCents } from './sums.js'

export const paymentChecks: Check[] = [
  {
    problem: 'was captured, but paid for no order or load, or for both',
    find: (read) =>
      read
        .select({ id: payments.id })
        .from(payments)
        .innerJoin(purchases, and(eq(purchases.id, payments.purchaseId), eq(purchases.status, 'done')))
        .leftJoin(orderTenders, eq(orderTenders.paymentId, payments.id))
        .leftJoin(cardLoads, eq(cardLoads.paymentId, payments.id))
        .where(
          and(
            notInArray(purchases.kind, ['gift', 'unmatched']),
            sql`(${orderTenders.paymentId} is null) = (${cardLoads.paymentId} is null)`,
          ),
        ),
  },
  {
    problem: 'has no purchase, and what is left to settle of it differs from the ledger',
    find(read) {
      const refunded = read
        .select({ cents: undoneCents })
        .from(paymentRefunds)
        .where(eq(paymentRefunds.paymentId, payments.id))
      const booked = read
        .select({ cents: total(entries.amountCents) })
        .from(postings)
        .innerJoin(entries, and(eq(entries.postingId, postings.id), eq(entries.account, 'suspense')))
        .where(eq(postings.subjectId, payments.id))
      const left = sql`case when ${unmatchedPayments.status} = 'open' then ${payments.amountCents} - ${refunded} else 0 end`
      return read
        .select({ id: payments.id })
        .from(unmatchedPayments)
        .innerJoin(payments, eq(payments.id, unmatchedPayments.id))
        .where(sql`${left} + ${booked} <> 0`)
    },
  },
  {
    problem: 'still holds money for a purchase that was undone',
    find: (read) =>
      read
        .select({ id: payments.id })
        .from(payments)
        .innerJoin(purchases, eq(purchases.id, payments.purchaseId))
        .where(and(eq(purchases.status, 'undone'), inArray(payments.status, ['authorized', 'captured']))),
  },
  {
    problem: 'was captured by the sandbox processor, but matches no payment',
    find: (read) =>
      read
        .select({ id: sandboxCharges.id })
        .from(sandboxCharges)
        .leftJoin(payments, eq(payments.id, sandboxCharges.idempotencyKey))
        .where(
          and(
            eq(sandboxCharges.status, 'captured'),
            or(
              isNull(payments.id),
              ne(payments.amountCents, sandboxCharges.amountCents),
              inArray(payments.status, ['declined', 'voided']),
            ),
          ),
        ),
  },
  {
    problem: 'is recorded as captured, but the sandbox processor never captured it',
    find: (read) =>
      read
        .select({ id: payments.id })
        .from(payments)
        .leftJoin(
          sandboxCharges,
          and(eq(sandboxCharges.idempotencyKey, payments.id), eq(sandboxCharges.status, 'captured')),
        )
        .where(and(eq(payments.provider, 'sandbox'), eq(payments.status, 'captured'), isNull(sandboxCharges.id))),
  },
]
