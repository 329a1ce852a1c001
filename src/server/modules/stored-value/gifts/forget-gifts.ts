import { and, eq, inArray, notInArray } from 'drizzle-orm'
import { giftPaths, isUntouched, type UndeliveredGift } from '#model/gift'
import type { Reader, Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { readGifts } from './find-orders.js'
import { giftOrders, gifts } from './tables.js'
import { signClaimToken } from './tokens.js'

const isBoughtBy = (reader: Reader, memberId: string) =>
  inArray(gifts.orderId, reader.select({ id: giftOrders.id }).from(giftOrders).where(eq(giftOrders.memberId, memberId)))

/** The gifts that reach nobody unless their buyer passes the link on. */
export async function listUndeliveredGifts(deps: Deps, reader: Reader, memberId: string): Promise<UndeliveredGift[]> {
  return (await readGifts(deps, reader, isBoughtBy(reader, memberId)))
    .filter(({ gift }) => gift.state === 'link' || gift.state === 'bounced')
    .map(({ gift }) => ({ recipientName: gift.recipientName, path: giftPaths.claim(signClaimToken(deps, gift)) }))
}

/**
 * For a closed account. Its gifts still say who they are from. An order with a gift that nobody has used becomes like
 * a guest's, so that the link in its receipt can still share or readdress that gift.
 */
export async function forgetGifts(deps: Deps, tx: Tx, memberId: string): Promise<void> {
  const bought = await readGifts(deps, tx, isBoughtBy(tx, memberId))
  const openOrderIds = bought.filter(({ gift }) => isUntouched(gift)).map(({ orderId }) => orderId)
  const isTheirs = eq(giftOrders.memberId, memberId)
  await tx
    .update(giftOrders)
    .set({ tokenHash: null })
    .where(and(isTheirs, notInArray(giftOrders.id, openOrderIds)))
  await tx.update(giftOrders).set({ memberId: null, buyerIds: [], senderEmail: '' }).where(isTheirs)
}
