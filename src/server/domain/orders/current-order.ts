import { desc, eq } from 'drizzle-orm'
import type { Receipt } from '#client/shared/order'
import type { Deps } from '#platform/deps'
import { findReceipt } from './receipts.js'
import { orders } from './tables.js'

/** Counted from when it was due and not by its status, since a busy store may never mark it picked up. */
const CURRENT_FOR_MS = 60 * 60 * 1000

/** A member's latest order, or the one that a guest placed, for as long as they are likely to look for it. */
export async function findCurrentOrder(
  deps: Deps,
  whose: { memberId: string } | { orderId: string },
): Promise<Receipt | undefined> {
  const latest = await deps.db.read
    .select({ id: orders.id, readyBy: orders.readyBy })
    .from(orders)
    .where('memberId' in whose ? eq(orders.memberId, whose.memberId) : eq(orders.id, whose.orderId))
    .orderBy(desc(orders.placedAt), desc(orders.id))
    .limit(1)
    .get()
  return latest && deps.clock.now() < latest.readyBy + CURRENT_FOR_MS ? findReceipt(deps, latest.id) : undefined
}
