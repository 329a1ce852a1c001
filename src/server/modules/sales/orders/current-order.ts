import { and, desc, eq, gt, inArray, or, type SQL } from 'drizzle-orm'
import type { CurrentOrders } from '#model/order'
import { DAY, HOUR } from '#platform/clock'
import type { Reader } from '#platform/database/index'
import { type Given, prepared } from '#platform/database/prepared'
import type { Deps } from '#platform/deps'
import { sha256 } from '#platform/ids'
import type { Watched } from '#platform/watcher'
import { isOrderedAhead, type OrderRow } from './find-orders.js'
import { findOrderSummary } from './receipts.js'
import { memberOrdersTopic, orderTopic } from './signal-order.js'
import { orders } from './tables.js'

/** Counted from when it was due and not by its status, since a busy store may never mark it picked up. */
const CURRENT_FOR_MS = HOUR
const MAX_CURRENT_ORDERS = 10

/** Those placed as a guest, and a member's own. Someone who ordered and then signed in has both. */
export interface WhoseOrders {
  memberId?: string
  orderIds: string[]
}

type Current = Pick<OrderRow, 'id' | 'status' | 'readyBy'>

/** Every order that is still waiting, the soonest first. With none, the last pickup stays, as the way to its receipt. */
export async function findCurrentOrders(deps: Deps, whose: WhoseOrders): Promise<CurrentOrders> {
  const current = await currentRows(deps, whose)
  const receipts = await Promise.all(current.map(({ id }) => findOrderSummary(deps, id)))
  return { receipts: receipts.filter((receipt) => receipt !== undefined), version: hashOrders(current) }
}

export function watchCurrentOrders(deps: Deps, whose: WhoseOrders): Watched {
  const topics = [...whose.orderIds.map(orderTopic), ...(whose.memberId ? [memberOrdersTopic(whose.memberId)] : [])]
  const read = async () => ({ version: hashOrders(await currentRows(deps, whose)) })
  return { key: `current:${topics.join()}`, topics, read }
}

const hashOrders = (current: Current[]): string =>
  sha256(current.map(({ id, status }) => id + status).join()).slice(0, 12)

function selectRecent(
  reader: Reader,
  isTheirs: SQL | undefined,
  placedAfter: Given<number> | number,
  dueAfter: Given<number> | number,
) {
  const { id, status, readyBy, placedAt } = orders
  return reader
    .select({ id, status, readyBy })
    .from(orders)
    .where(and(isTheirs, isOrderedAhead, gt(placedAt, placedAfter), gt(readyBy, dueAfter)))
    .orderBy(eq(status, 'picked_up'), desc(placedAt), desc(id))
    .limit(MAX_CURRENT_ORDERS)
}

const selectRecentOfMember = prepared(
  (reader: Reader, memberId: Given<string>, placedAfter: Given<number>, dueAfter: Given<number>) =>
    selectRecent(reader, eq(orders.memberId, memberId), placedAfter, dueAfter),
)

async function currentRows({ db, clock }: Deps, { memberId = '', orderIds }: WhoseOrders): Promise<Current[]> {
  if (!memberId && orderIds.length === 0) return []
  const since = [clock.now() - 2 * DAY, clock.now() - CURRENT_FOR_MS] as const
  const recent = await (orderIds.length > 0
    ? selectRecent(db.read, or(eq(orders.memberId, memberId), inArray(orders.id, orderIds)), ...since)
    : selectRecentOfMember(db.read, memberId, ...since))
  const waiting = recent.filter((order) => order.status !== 'picked_up')
  return waiting.length > 0 ? waiting.sort((a, b) => a.readyBy - b.readyBy) : recent.slice(0, 1)
}
