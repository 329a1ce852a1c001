import { and, eq, inArray, isNull, ne, notInArray, or, sql } from 'drizzle-orm'
import { entries, postings } from '#modules/payments/ledger/tables'
import { paymentRefunds, payments, purchases } from '#modules/payments/purchases/tables'
import { unmatchedPayments } from '#modules/payments/unmatched/tables'
import { orderTenders } from '#modules/sales/orders/tables'
import { cardLoads } from '#modules/stored-value/cards/tables'
import { total } from '#platform/database/index'
import { sandboxCharges } from '#platform/gateways/tables'
import { type Checks, undoneCents } from './check.js'

const refunded = sql`(select ${undoneCents} from ${paymentRefunds} where ${paymentRefunds.paymentId} = ${payments.id})`
const leftToSettle = sql`case when ${unmatchedPayments.status} = 'open' then ${payments.amountCents} - ${refunded} else 0 end`
const inSuspense = sql`(select ${total(entries.amountCents)} from ${postings}
  join ${entries} on ${and(eq(entries.postingId, postings.id), eq(entries.account, 'suspense'))}
  where ${postings.subjectId} = ${payments.id})`

export const paymentChecks: Checks = (read) => ({
  'was captured, but paid for no order or load, or for both': read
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
  'has no purchase, and what is left to settle of it differs from the ledger': read
    .select({ id: payments.id })
    .from(unmatchedPayments)
    .innerJoin(payments, eq(payments.id, unmatchedPayments.id))
    .where(sql`${leftToSettle} + ${inSuspense} <> 0`),
  'still holds money for a purchase that was undone': read
    .select({ id: payments.id })
    .from(payments)
    .innerJoin(purchases, eq(purchases.id, payments.purchaseId))
    .where(and(eq(purchases.status, 'undone'), inArray(payments.status, ['authorized', 'captured']))),
  'was captured by the sandbox processor, but matches no payment': read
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
  'is recorded as captured, but the sandbox processor never captured it': read
    .select({ id: payments.id })
    .from(payments)
    .leftJoin(
      sandboxCharges,
      and(eq(sandboxCharges.idempotencyKey, payments.id), eq(sandboxCharges.status, 'captured')),
    )
    .where(and(eq(payments.provider, 'sandbox'), eq(payments.status, 'captured'), isNull(sandboxCharges.id))),
})
