import { eq } from 'drizzle-orm'
import type { ReceivedGift } from '#model/gift'
import type { Deps } from '#platform/deps'
import { sha256 } from '#platform/ids'
import { fail, ok, type Result } from '#platform/result'
import { lockCards } from '../cards/own-cards.js'
import { cards } from '../cards/tables.js'
import { type AdoptFailure, adoptCard, lockCard, type MergeFailure, mergeCard } from '../cards/unowned-cards.js'
import { isClaimed, lockGift, updateGift } from './lock-gift.js'
import { giftOrders, gifts } from './tables.js'

type ClaimFailure = AdoptFailure | MergeFailure | { code: 'GIFT_NOT_FOUND' | 'GIFT_CLAIMED' | 'GIFT_VOID' }

/** Changes nothing: mail scanners open every link. */
export async function openGift(deps: Deps, token: string): Promise<ReceivedGift | undefined> {
  const found = await deps.db.read
    .select({ gift: gifts, card: cards, senderName: giftOrders.senderName })
    .from(gifts)
    .innerJoin(cards, eq(cards.id, gifts.cardId))
    .innerJoin(giftOrders, eq(giftOrders.id, gifts.orderId))
    .where(eq(gifts.tokenHash, sha256(token)))
    .get()
  if (!found) return undefined

  const { productNumber, amountCents, recipientName, message } = found.gift
  const { number: cardNumber, sealedPin, balanceCents, currency } = found.card
  const isVoid = found.gift.voidReason !== null
  const isOpen = !isVoid && !isClaimed(found.gift, found.card)
  const card = isOpen && sealedPin ? { cardNumber, pin: deps.secrets.unseal(sealedPin), balanceCents } : null
  const { senderName } = found
  return { productNumber, amountCents, recipientName, message, senderName, currency, isVoid, card }
}

/** Adds a gift to an account as a card of its own, or merges it into `intoCardId`. Returns the card that has it. */
export function claimGift(
  deps: Deps,
  memberId: string,
  token: string,
  intoCardId?: string,
): Promise<Result<string, ClaimFailure>> {
  return deps.db.tx(async (tx): Promise<Result<string, ClaimFailure>> => {
    const gift = await lockGift(tx, eq(gifts.tokenHash, sha256(token)))
    if (!gift) return fail({ code: 'GIFT_NOT_FOUND' })
    if (gift.voidReason) return fail({ code: 'GIFT_VOID' })

    await lockCards(tx, memberId)
    const card = await lockCard(tx, gift.cardId)
    if (isClaimed(gift, card)) return fail({ code: 'GIFT_CLAIMED' })

    const taken = await (intoCardId
      ? mergeCard(deps, tx, memberId, card, intoCardId)
      : adoptCard(deps, tx, memberId, card))
    if (!taken.ok) return taken
    const merged = intoCardId ? { mergedIntoCardId: intoCardId, mergedCents: card.balanceCents } : {}
    await updateGift(tx, gift.id, { claimedAt: deps.clock.now(), ...merged })
    return ok(intoCardId ?? card.id)
  })
}
