import assert from 'node:assert/strict'
import { eq } from 'drizzle-orm'
import { credit, debit, type PurchaseKind } from '#modules/payments'
import type { Reader } from '#platform/database/index'
import { appendEvent } from '#platform/events/outbox'
import { enqueue } from '#platform/jobs/queue'
import { fail, ok, type Result } from '#platform/result'
import { cardAccount, postToCards } from '../cards/post-to-cards.js'
import { addUnownedCard } from '../cards/unowned-cards.js'
import { giftPurchased } from '../events.js'
import { giftReceiptJob, queueGiftEmail } from './delivery.js'
import { designsOnSale } from './designs.js'
import { updateGift } from './lock-gift.js'
import { gifts } from './tables.js'

export type ArtRetired = { code: 'GIFT_ART_RETIRED' }

export async function checkArt(
  reader: Reader,
  wishes: { productNumber: string }[],
): Promise<Result<undefined, ArtRetired>> {
  const onSale = new Set((await designsOnSale(reader)).map((design) => design.productNumber))
  return wishes.every((wish) => onSale.has(wish.productNumber)) ? ok() : fail({ code: 'GIFT_ART_RETIRED' })
}

const giftsIn = (reader: Reader, orderId: string) =>
  reader.select().from(gifts).where(eq(gifts.orderId, orderId)).orderBy(gifts.id)

/** The transaction that records the capture issues every card and queues every email, so it is all or none. */
export const giftPurchase: PurchaseKind<unknown, ArtRetired> = {
  name: 'gift',
  confirm: async (_, tx, { subjectId }) => checkArt(tx, await giftsIn(tx, subjectId)),

  async fulfil(deps, tx, { subjectId: orderId }, [payment]) {
    assert(payment, `${orderId} has no payment`)
    const { currency, provider } = payment

    for (const gift of await giftsIn(tx, orderId)) {
      const { id, amountCents } = gift
      const cardId = await addUnownedCard(deps, tx, currency)
      await updateGift(tx, id, { cardId })
      await postToCards(tx, { id: `gift:${id}`, kind: 'gift', subjectId: id, currency, postedAt: deps.clock.now() }, [
        debit(`processor:${provider}`, amountCents),
        credit(cardAccount(cardId), amountCents),
      ])
      if (gift.deliveryMethod === 'email') await queueGiftEmail(deps, tx, gift)
    }
    await enqueue(deps, tx, giftReceiptJob, { orderId })
    appendEvent(deps, tx, giftPurchased, orderId, { amountCents: payment.amountCents, currency })
  },

  async release(_, tx, { subjectId }) {
    await tx.delete(gifts).where(eq(gifts.orderId, subjectId))
  },
}
