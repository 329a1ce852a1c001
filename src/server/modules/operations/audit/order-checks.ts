import { and, eq, inArray, isNull, like, ne, or, type SQL, sql } from 'drizzle-orm'
import { entries, postings } from '#modules/payments/ledger/tables'
import { payments, purchases } from '#modules/payments/purchases/tables'
import { orderLines, orders, orderTenders } from '#modules/sales/orders/tables'
import { total } from '#platform/database/index'
import type { Checks } from './check.js'

const booked = (account: string): SQL<number> =>
  total(sql`case when ${like(entries.account, account)} then ${entries.amountCents} end`)

const paidCents = sql`case when ${orderTenders.cardId} is null then ${payments.amountCents} else ${orderTenders.amountCents} end`

export const orderChecks: Checks = (read) => ({
  'differs from the sum of its lines': read
    .select({ id: orders.id })
    .from(orders)
    .leftJoin(orderLines, eq(orderLines.orderId, orders.id))
    .groupBy(orders.id, orders.subtotalCents, orders.taxCents, orders.itemCount)
    .having(
      or(
        ne(total(orderLines.netCents), orders.subtotalCents),
        ne(total(orderLines.taxCents), orders.taxCents),
        ne(total(orderLines.quantity), orders.itemCount),
      ),
    ),
  'differs from its sales, tax and tips in the ledger': read
    .select({ id: orders.id })
    .from(orders)
    .leftJoin(
      postings,
      and(
        eq(postings.subjectId, orders.id),
        eq(postings.storeNumber, orders.storeNumber),
        inArray(postings.kind, ['order', 'tip']),
      ),
    )
    .leftJoin(entries, eq(entries.postingId, postings.id))
    .groupBy(orders.id, orders.subtotalCents, orders.taxCents, orders.tipCents)
    .having(
      or(
        ne(booked('sales'), sql`-${orders.subtotalCents}`),
        ne(booked('tax:%'), sql`-${orders.taxCents}`),
        ne(booked('tips'), sql`-${orders.tipCents}`),
      ),
    ),
  'differs from what was captured for it': read
    .select({ id: orders.id })
    .from(orders)
    .leftJoin(orderTenders, eq(orderTenders.orderId, orders.id))
    .leftJoin(payments, and(eq(payments.id, orderTenders.paymentId), eq(payments.status, 'captured')))
    .groupBy(orders.id, orders.totalCents)
    .having(ne(total(paidCents), orders.totalCents)),
  'is paid for, but has no order': read
    .select({ id: purchases.id })
    .from(purchases)
    .leftJoin(orders, eq(orders.purchaseId, purchases.id))
    .where(and(inArray(purchases.kind, ['order', 'counter_sale']), eq(purchases.status, 'done'), isNull(orders.id))),
  'is in the ledger, but has no order': read
    .select({ id: postings.id })
    .from(postings)
    .leftJoin(orders, eq(orders.id, postings.subjectId))
    .where(and(eq(postings.kind, 'order'), isNull(orders.id))),
})
