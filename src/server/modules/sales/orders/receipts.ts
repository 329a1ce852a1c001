import { and, desc, eq, type SQL } from 'drizzle-orm'
import type { Receipt } from '#model/order'
import { findStore } from '#modules/stores'
import type { Reader } from '#platform/database/index'
import { type Given, prepared, preparedRow } from '#platform/database/prepared'
import type { Deps } from '#platform/deps'
import { sha256 } from '#platform/ids'
import type { Customer } from '../cart/cart.js'
import { isOwnQuote } from '../checkout/quote-order.js'
import { isOrderedAhead, type OrderRow, withLines } from './find-orders.js'
import { orderRefunds, orders, orderTenders, quotes } from './tables.js'

/** Derived, so that it can be given out again although only its hash is stored. */
export function signOrderToken(deps: Deps, orderId: string): string {
  return deps.secrets.sign('order', orderId).slice(0, 32)
}

const findOrder = preparedRow((reader: Reader, id: Given<string>) =>
  reader.select().from(orders).where(eq(orders.id, id)),
)

export async function findReceipt(deps: Deps, orderId: string): Promise<Receipt | undefined> {
  const row = await findOrder(deps.db.read, orderId)
  return row && buildReceipt(deps, row)
}

export const findReceiptByToken = (deps: Deps, orderToken: string): Promise<Receipt | undefined> =>
  receiptWhere(deps, eq(orders.tokenHash, sha256(orderToken)))

/** Someone else's order reads as missing. */
export const findMemberReceipt = (deps: Deps, memberId: string, orderId: string): Promise<Receipt | undefined> =>
  receiptWhere(deps, and(eq(orders.id, orderId), eq(orders.memberId, memberId)))

/** A member's latest orders that went ahead, newest first. */
export async function previousOrders(deps: Deps, memberId: string, limit: number): Promise<Receipt[]> {
  const rows = await deps.db.read
    .select()
    .from(orders)
    .where(and(eq(orders.memberId, memberId), isOrderedAhead))
    .orderBy(desc(orders.placedAt), desc(orders.id))
    .limit(limit)
  const receipts = await Promise.all(rows.map((row) => buildReceipt(deps, row)))
  return receipts.filter((receipt) => receipt !== undefined)
}

/** Only for the session that priced it. */
export async function findOwnReceipt(deps: Deps, customer: Customer, orderId: string): Promise<Receipt | undefined> {
  const quote = await deps.db.read
    .select({ orderId: quotes.orderId })
    .from(quotes)
    .where(isOwnQuote(customer, orderId))
    .get()
  return quote && findReceipt(deps, orderId)
}

async function receiptWhere(deps: Deps, condition: SQL | undefined): Promise<Receipt | undefined> {
  const row = await deps.db.read.select().from(orders).where(condition).get()
  return row && buildReceipt(deps, row)
}

async function buildReceipt(deps: Deps, row: OrderRow): Promise<Receipt | undefined> {
  const { read } = deps.db
  const { id, email, locale, memberId } = row
  const [order] = await withLines(deps, [row])
  const store = await findStore(read, row.storeNumber)
  const payments = await listOrderTenders(read, id)
  const refunds = await listOrderRefunds(read, id)
  if (!order || !store) return undefined
  const orderToken = signOrderToken(deps, id)
  return { order, store, payments, refunds, email, locale, memberId, orderToken, asOf: deps.clock.now() }
}

export const listOrderTenders = prepared((reader: Reader, orderId: Given<string>) =>
  reader.select().from(orderTenders).where(eq(orderTenders.orderId, orderId)).orderBy(orderTenders.position),
)

export const listOrderRefunds = prepared((reader: Reader, orderId: Given<string>) =>
  reader.select().from(orderRefunds).where(eq(orderRefunds.orderId, orderId)).orderBy(orderRefunds.createdAt),
)
