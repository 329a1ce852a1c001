import { and, eq, isNotNull, type SQL, sql } from 'drizzle-orm'
import type { Gift } from '#model/gift'
import { entries, postings } from '#modules/payments/ledger/tables'
import type { Tx } from '#platform/database/index'
import type { CardRow } from '../cards/new-card.js'
import { getCardStatus } from '../cards/own-cards.js'
import { cards } from '../cards/tables.js'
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

/** For a query that joins `cards`: its holder has moved money, even if the balance is the same again. */
export const isCardUsed = sql`(select count(*) from ${entries} join ${postings} on ${postings.id} = ${entries.postingId}
  where ${entries.account} = 'card:' || ${cards.id}
  and ${postings.kind} not in ('gift', 'gift_void', 'chargeback', 'chargeback_return', 'load_refund'))`.mapWith(
  (count) => Number(count) > 0,
)

/** The card has a say: its number and code register it without the link. */
export function isClaimed(gift: GiftRow, card: CardRow): boolean {
  return gift.claimedAt !== null || card.registeredAt !== null || getCardStatus(card) !== 'active'
}

export function getGiftState(
  { gift, card, isUsed }: { gift: GiftRow; card: CardRow; isUsed: boolean },
  now: number,
): Gift['state'] {
  if (gift.voidReason) return gift.voidReason === 'disputed' ? 'disputed' : 'refunded'
  if (isClaimed(gift, card)) return 'claimed'
  if (isUsed) return 'spending'
  if (gift.deliveryMethod === 'link') return 'link'
  return gift.mailStatus === 'sending' && (gift.deliverAt ?? 0) > now ? 'scheduled' : gift.mailStatus
}
