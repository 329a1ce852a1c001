import { z } from 'zod'
import { eventType } from '#platform/events/outbox'

const money = z.object({ amountCents: z.int(), currency: z.string() })

/** Its subject is the card. */
export const cardReloaded = eventType(
  'card.reloaded',
  money.extend({ memberId: z.string().nullable(), isAutomatic: z.boolean() }),
)

/** Its subject is the order of gifts. */
export const giftPurchased = eventType('gift.purchased', money)
