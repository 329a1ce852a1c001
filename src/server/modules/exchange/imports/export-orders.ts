import { and, eq, getTableColumns, sql } from 'drizzle-orm'
import type { Channel } from '#model/order'
import { orderRefunds, orders } from '#modules/sales/orders/tables'
import { inTimeOrder } from '#platform/database/in-time-order'
import { total } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { type Export, ROWS_PER_CHUNK } from './kind.js'
import { Amount } from './rows/numbers.js'

const COLUMNS = [
  'order_id',
  'store_number',
  'status',
  'placed_at',
  'customer_name',
  'email',
  'pickup_option',
  'currency',
  'subtotal',
  'tax',
  'tip',
  'total',
  'refunded',
  'discount',
  'subtotal_before_discount',
  'channel',
] as const

/** One row an order, oldest first. `subtotal` is after the discount: with the tax and the tip, it adds up to the total. */
export async function* exportOrders({ db }: Deps, channel?: Channel): AsyncGenerator<Export> {
  const { id, placedAt: at } = orders
  const refunded = db.read
    .select({ cents: total(orderRefunds.amountCents) })
    .from(orderRefunds)
    .where(eq(orderRefunds.orderId, id))
  const columns = { ...getTableColumns(orders), at, refundedCents: sql`(${refunded})`.mapWith(Number) }
  const slices = inTimeOrder({ at, id }, (isLater) =>
    db.read
      .select(columns)
      .from(orders)
      .where(and(isLater, channel && eq(orders.channel, channel)))
      .orderBy(at, id)
      .limit(ROWS_PER_CHUNK),
  )
  for await (const slice of slices)
    yield { columns: COLUMNS, rows: slice.map((order) => toExportRow(order, order.refundedCents)) }
}

function toExportRow(
  order: typeof orders.$inferSelect,
  refundedCents: number,
): Record<(typeof COLUMNS)[number], unknown> {
  return {
    order_id: order.id,
    store_number: order.storeNumber,
    status: order.status,
    placed_at: new Date(order.placedAt).toISOString(),
    customer_name: order.customerName,
    email: order.email,
    pickup_option: order.pickupOption,
    currency: order.currency,
    subtotal: new Amount(order.subtotalCents),
    tax: new Amount(order.taxCents),
    tip: new Amount(order.tipCents),
    total: new Amount(order.totalCents),
    refunded: new Amount(refundedCents),
    discount: new Amount(order.discountCents),
    subtotal_before_discount: new Amount(order.subtotalCents + order.discountCents),
    channel: order.channel,
  }
}
