import { eq } from 'drizzle-orm'
import { payments } from '#modules/payments/purchases/tables'
import type { Reader } from '#platform/database/index'
import { arrivals } from '../pickup/tables.js'
import { orderLines, orderRefunds, orders, orderTenders } from './tables.js'

/** Oldest first, each with its lines, tenders, bank payments, refunds and check-in. */
export async function exportOrders(reader: Reader, memberId: string): Promise<object[]> {
  const isTheirs = eq(orders.memberId, memberId)
  const orderId = orders.id
  const rows = await reader.select().from(orders).where(isTheirs).orderBy(orders.placedAt)
  const lines = await reader
    .select({ orderId, part: orderLines.sold })
    .from(orders)
    .innerJoin(orderLines, eq(orderLines.orderId, orderId))
    .where(isTheirs)
    .orderBy(orderLines.position)
  const { brand, lastFour, amountCents, status } = payments
  const paid = await reader
    .select({ orderId, part: { brand, lastFour, amountCents, status } })
    .from(orders)
    .innerJoin(payments, eq(payments.purchaseId, orders.purchaseId))
    .where(isTheirs)
  const tendered = await reader
    .select({ orderId, part: orderTenders })
    .from(orders)
    .innerJoin(orderTenders, eq(orderTenders.orderId, orderId))
    .where(isTheirs)
    .orderBy(orderTenders.position)
  const refunded = await reader
    .select({ orderId, part: { amountCents: orderRefunds.amountCents, createdAt: orderRefunds.createdAt } })
    .from(orders)
    .innerJoin(orderRefunds, eq(orderRefunds.orderId, orderId))
    .where(isTheirs)
    .orderBy(orderRefunds.createdAt)
  const arrived = await reader
    .select({ orderId, part: arrivals })
    .from(orders)
    .innerJoin(arrivals, eq(arrivals.orderId, orderId))
    .where(isTheirs)

  const parts = Object.entries({ lines, tenders: tendered, payments: paid, refunds: refunded, checkIns: arrived }).map(
    ([name, found]) => [name, groupByOrder(found)] as const,
  )
  return rows.map(({ tokenHash: _, placedAt, ...order }) => ({
    ...order,
    placedAt: new Date(placedAt).toISOString(),
    ...Object.fromEntries(parts.map(([name, byOrder]) => [name, byOrder.get(order.id) ?? []])),
  }))
}

function groupByOrder(rows: { orderId: string; part: unknown }[]): Map<string, unknown[]> {
  const groups = new Map<string, unknown[]>()
  for (const { orderId, part } of rows) groups.set(orderId, [...(groups.get(orderId) ?? []), part])
  return groups
}
