import { and, eq, isNotNull, type SQL } from 'drizzle-orm'
import type { Gift } from '#client/shared/gift'
import { type CardRow, statusOf } from '#domain/cards'
import type { Tx } from '#platform/database/index'
import { gifts } from './tables.js'

export type GiftRow = typeof gifts.$inferSelect

/** A gift that was paid for. Its lock comes after a purchase's, and before a member's or a card's. */
export async function lockGift(tx: Tx, which: SQL | undefined): Promise<(GiftRow & { cardId: string }) | undefined> {
  const [gift] = await tx
    .update(gifts)
    .set({ mailing: gifts.mailing })
    .where(and(which, isNotNull(gifts.cardId)))
    .returning()
  return gift?.cardId ? { ...gift, cardId: gift.cardId } : undefined
}

export async function updateGift(tx: Tx, id: string, change: Partial<GiftRow>): Promise<void> {
  await tx.update(gifts).set(change).where(eq(gifts.id, id))
}

/** The card has a say: its number and code register it, and pay at a till, without the link. */
export function stateOf(gift: GiftRow, card: CardRow, now: number): Gift['state'] {
  if (gift.voidReason) return gift.voidReason
  if (gift.claimedAt !== null || card.memberId !== null || statusOf(card) !== 'active') return 'claimed'
  if (card.balanceCents !== gift.amountCents) return 'spending'
  if (gift.deliveryMethod === 'link') return 'link'
  return gift.mailStatus === 'sending' && (gift.deliverAt ?? 0) > now ? 'scheduled' : gift.mailStatus
}
