import { inArray } from 'drizzle-orm'
import type { TaxedLine } from '#model/order'
import type { Reader } from '#platform/database/index'
import type { OrderRow } from './find-orders.js'
import { orderLines, orders } from './tables.js'

export type SaleWithLines = OrderRow & { lines: TaxedLine[] }

/** A batch of orders by their ids, in two statements, for whoever reads their events. */
export async function readSales(reader: Reader, ids: string[]): Promise<Map<string, SaleWithLines>> {
  if (ids.length === 0) return new Map()
  const found = await reader.select().from(orders).where(inArray(orders.id, ids))
  const sales = new Map(found.map((order): [string, SaleWithLines] => [order.id, { ...order, lines: [] }]))
  const { orderId, position, sold } = orderLines
  const lines = reader.select({ orderId, sold }).from(orderLines).where(inArray(orderId, ids))
  for (const line of await lines.orderBy(orderId, position)) sales.get(line.orderId)?.lines.push(line.sold)
  return sales
}
