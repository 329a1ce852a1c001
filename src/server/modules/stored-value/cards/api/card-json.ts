import type { FastifyReply } from 'fastify'
import { decline } from '#http/decline'
import { getMember } from '#http/member-session'
import type { Card } from '#model/card'
import type { Deps } from '#platform/deps'
import { pick } from '#platform/pick'
import type { Result } from '#platform/result'
import { cardPicturePath } from '#views/art/payment-pictures'
import type { Site } from '#views/context'
import type { Problem } from '#views/messages/index'
import { listCards } from '../own-cards.js'

export function cardJson({ publicUrl, brand }: Site, card: Card): object {
  const { cardNumber, autoReload } = card
  const imageUrl = publicUrl + cardPicturePath(card.design, brand.color)
  return {
    ...pick(card, ['cardId', 'cardNumber', 'nickname', 'isPrimary', 'isFrozen']),
    cardImageUrl: imageUrl,
    thumbImageUrl: imageUrl,
    orderPaymentType: 'SVC',
    accountNumberLastFour: cardNumber.slice(-4),
    balance: { amount: card.balanceCents, currency: card.currency },
    autoReloadProfile: autoReload && {
      status: 'active',
      isActive: true,
      amount: autoReload.amountCents,
      triggerAmount: autoReload.triggerCents,
      paymentInstrumentId: autoReload.paymentInstrumentId,
      missedBecause: autoReload.missed?.reason,
    },
  }
}

/** Answers with the card as it is after `outcome`, or with why nothing happened. */
export async function sendCard(
  deps: Deps,
  reply: FastifyReply,
  cardId: string,
  outcome?: Result<unknown, Problem>,
): Promise<object> {
  if (outcome && !outcome.ok) return decline(reply, outcome.error)
  const card = (await listCards(deps, getMember(reply.request))).find((each) => each.cardId === cardId)
  return card ? cardJson(reply.request.site, card) : decline(reply, { code: 'CARD_NOT_FOUND' })
}
