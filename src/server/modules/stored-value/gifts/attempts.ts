import { desc, eq } from 'drizzle-orm'
import { drivePurchase, type PurchaseOutcome, readOutcome } from '#modules/payments'
import { purchases } from '#modules/payments/purchases/tables'
import type { Reader } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { type ArtRetired, giftPurchase } from './gift-purchase.js'
import { giftOrders } from './tables.js'

export interface Buyer {
  visitorId: string
  memberId: string | null
}

type GiftProgress = PurchaseOutcome<ArtRetired> & { orderId: string; orderNumber: string }

export const getBuyerId = ({ memberId, visitorId }: Buyer): string => memberId ?? visitorId

/** Everyone's attempts under one request id, newest first. */
export function attemptsUnder(reader: Reader, requestId: string) {
  return reader
    .select({ order: giftOrders, fingerprint: purchases.fingerprint, failure: purchases.failure })
    .from(giftOrders)
    .innerJoin(purchases, eq(purchases.id, giftOrders.purchaseId))
    .where(eq(giftOrders.requestId, requestId))
    .orderBy(desc(giftOrders.id))
}

/** How the buyer's latest attempt stands. Unless it `onlyReads`, it first takes the purchase as far as it will go. */
export async function giftProgress(
  deps: Deps,
  buyer: Buyer,
  requestId: string,
  { onlyReads = false } = {},
): Promise<GiftProgress | undefined> {
  const { read } = deps.db
  const attempts = await attemptsUnder(read, requestId)
  const order = attempts.find((each) => each.order.buyerIds.includes(getBuyerId(buyer)))?.order
  if (!order) return undefined

  const outcome = await (onlyReads
    ? readOutcome<ArtRetired>(read, order.purchaseId)
    : drivePurchase(deps, giftPurchase, order.purchaseId))
  return { ...outcome, orderId: order.id, orderNumber: order.orderNumber }
}
