import { and, eq, gte } from 'drizzle-orm'
import { payments } from '#modules/payments/purchases/tables'
import type { Reader } from '#platform/database/index'
import { cardLoads, cards, cardTransfers } from './cards/tables.js'
import { giftOrders, gifts } from './gifts/tables.js'

export function exportReloads(reader: Reader, memberId: string): Promise<object[]> {
  const { cardId, amountCents, isAutomatic, status, createdAt } = cardLoads
  return reader
    .select({ cardId, amountCents, isAutomatic, status, createdAt, brand: payments.brand, lastFour: payments.lastFour })
    .from(cardLoads)
    .leftJoin(payments, eq(payments.id, cardLoads.paymentId))
    .where(eq(cardLoads.memberId, memberId))
    .orderBy(createdAt)
}

export function exportTransfers(reader: Reader, memberId: string): Promise<object[]> {
  const { fromCardId, toCardId, amountCents, createdAt } = cardTransfers
  return reader
    .select({ fromCardId, toCardId, amountCents, createdAt })
    .from(cardTransfers)
    .where(eq(cardTransfers.memberId, memberId))
    .orderBy(createdAt)
}

/** Those that are in the account. One that was only sent to the address may be meant as a surprise. */
export async function exportGiftsReceived(reader: Reader, memberId: string): Promise<object[]> {
  const { recipientName, message, amountCents, claimedAt } = gifts
  const heldAs = (cardId: typeof gifts.cardId | typeof gifts.mergedIntoCardId) =>
    reader
      .select({ senderName: giftOrders.senderName, recipientName, message, amountCents, claimedAt, cardId: cards.id })
      .from(cards)
      .innerJoin(gifts, eq(cardId, cards.id))
      .innerJoin(giftOrders, eq(giftOrders.id, gifts.orderId))
      .where(
        and(eq(cards.memberId, memberId), cardId === gifts.cardId ? undefined : gte(claimedAt, cards.registeredAt)),
      )
  return [...(await heldAs(gifts.cardId)), ...(await heldAs(gifts.mergedIntoCardId))]
}
