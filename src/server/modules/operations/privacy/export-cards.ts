import { and, eq, gte } from 'drizzle-orm'
import type { Member } from '#model/member'
import { payments } from '#modules/payments/purchases/tables'
import { cardActivity } from '#modules/sales'
import { getCardStatus, listCards } from '#modules/stored-value'
import { cardLoads, cards, cardTransfers } from '#modules/stored-value/cards/tables'
import { giftOrders, gifts } from '#modules/stored-value/gifts/tables'
import type { Reader } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { adjustments } from '../support/tables.js'

/** The open cards first, then those that were replaced or removed, each with all that it has done since it was theirs. */
export async function exportCards(deps: Deps, member: Member): Promise<object[]> {
  const { read } = deps.db
  const open = await listCards(deps, member)
  const rows = await read
    .select()
    .from(cards)
    .where(eq(cards.memberId, member.id))
    .orderBy(cards.registeredAt, cards.id)
  const getPosition = ({ id }: { id: string }): number => {
    const place = open.findIndex(({ cardId }) => cardId === id)
    return place < 0 ? open.length : place
  }

  const exported: object[] = []
  for (const row of rows.sort((a, b) => getPosition(a) - getPosition(b))) {
    const { id: cardId, number: cardNumber, nickname, design, balanceCents, currency, registeredAt } = row
    const { amount: amountCents, reason, createdAt } = adjustments
    exported.push({
      ...open[getPosition(row)],
      ...{ cardId, cardNumber, nickname, design, balanceCents, currency, registeredAt },
      status: getCardStatus(row),
      activity: await cardActivity(read, cardId, Number.MAX_SAFE_INTEGER),
      adjustments: await read
        .select({ amountCents, reason, createdAt })
        .from(adjustments)
        .where(and(eq(adjustments.subjectId, cardId), gte(createdAt, registeredAt ?? 0))),
    })
  }
  return exported
}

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
