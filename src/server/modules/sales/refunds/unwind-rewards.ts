import { returnDiscounts } from '#modules/loyalty'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { takeBackStars } from '../orders/earn-stars.js'
import type { OrderRow } from '../orders/find-orders.js'
import { type Share, undoneDiscounts } from './refund-share.js'
import type { Sold } from './unit-groups.js'

/** Brings Stars and coupons into line with what is `left` of an order after a refund. */
export async function unwindRewards(deps: Deps, tx: Tx, order: OrderRow, sold: Sold, left: Share): Promise<void> {
  const { id, memberId, subtotalCents } = order
  // What was spent comes back first, so that taking back what was earned makes no needless debt.
  const undone = undoneDiscounts(sold, left)
  if (undone.length > 0) await returnDiscounts(deps, tx, id, undone)
  if (memberId) await takeBackStars(deps, tx, { memberId, orderId: id, subtotalCents, leftCents: left.subtotalCents })
}
