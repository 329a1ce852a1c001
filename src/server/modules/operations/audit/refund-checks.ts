import { and, eq, gt, inArray, ne, or, sql } from 'drizzle-orm'
import { entries } from '#modules/payments/ledger/tables'
import { paymentRefunds, payments } from '#modules/payments/purchases/tables'
import { orderRefunds, orders, orderTenders } from '#modules/sales/orders/tables'
import { total } from '#platform/database/index'
import type { Check } from './check.js'
import { undoneCents } from './sums.js'

export const refundChecks: Check[] = [
  {
    problem: 'has refunds that exceed it',
    find: (read) =>
      read
        .select({ id: payments.id })
        .from(payments)
        .innerJoin(paymentRefunds, eq(paymentRefunds.paymentId, payments.id))
        .groupBy(payments.id, payments.amountCents)
        .having(gt(undoneCents, payments.amountCents)),
  },
  {
    problem: 'has refunds that exceed it, or differ from what its tenders got back',
    find: (read) => {
      const refunded = read
        .select({ cents: total(orderRefunds.amountCents) })
        .from(orderRefunds)
        .where(eq(orderRefunds.orderId, orders.id))
      return read
        .select({ id: orders.id })
        .from(orders)
        .leftJoin(orderTenders, eq(orderTenders.orderId, orders.id))
        .groupBy(orders.id, orders.totalCents)
        .having(or(ne(total(orderTenders.refundedCents), refunded), gt(sql`${refunded}`, orders.totalCents)))
    },
  },
  {
    problem: 'was refunded at its provider for another amount than its order says',
    find: (read) =>
      read
        .select({ id: payments.id })
        .from(orderTenders)
        .innerJoin(payments, eq(payments.id, orderTenders.paymentId))
        .leftJoin(paymentRefunds, eq(paymentRefunds.paymentId, payments.id))
        .groupBy(payments.id, orderTenders.refundedCents)
        .having(ne(undoneCents, orderTenders.refundedCents)),
  },
  {
    problem: 'is a refund that differs from the ledger',
    find: (read) =>
      read
        .select({ id: orderRefunds.id })
        .from(orderRefunds)
        .leftJoin(
          entries,
          and(
            eq(entries.postingId, sql`'refund:' || ${orderRefunds.id}`),
            or(inArray(entries.account, ['sales', 'tips']), sql`${entries.account} like 'tax:%'`),
          ),
        )
        .groupBy(orderRefunds.id, orderRefunds.amountCents)
        .having(ne(total(entries.amountCents), orderRefunds.amountCents)),
  },
]
