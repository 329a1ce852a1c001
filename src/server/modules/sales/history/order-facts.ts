// What the locator and the Stars statement show of orders. Their modules lie below this one, so their routes ask here.
import { and, desc, eq, inArray, ne } from 'drizzle-orm'
import type { StarEntry, StatementLine } from '#model/stars'
import type { Reader } from '#platform/database/index'
import { type Given, prepared } from '#platform/database/prepared'
import { orders } from '../orders/tables.js'

const RECENT_ORDERS = 50

const selectRecentStores = prepared((reader: Reader, memberId: Given<string>) =>
  reader
    .select({ storeNumber: orders.storeNumber })
    .from(orders)
    .where(and(eq(orders.memberId, memberId), ne(orders.status, 'cancelled')))
    .orderBy(desc(orders.placedAt))
    .limit(RECENT_ORDERS),
)

/** The store of each of a member's recent orders, latest first. */
export async function listRecentStores(reader: Reader, memberId: string): Promise<string[]> {
  return (await selectRecentStores(reader, memberId)).map(({ storeNumber }) => storeNumber)
}

/** For one page of entries. Stars may be spent on an order that is never paid for, and so has no receipt. */
export async function addReceipts(reader: Reader, entries: StarEntry[]): Promise<StatementLine[]> {
  const named = entries.flatMap(({ orderId }) => orderId ?? [])
  const paid = await reader.select({ id: orders.id }).from(orders).where(inArray(orders.id, named))
  return entries.map((entry) => ({ ...entry, receiptId: paid.find(({ id }) => id === entry.orderId)?.id ?? null }))
}
