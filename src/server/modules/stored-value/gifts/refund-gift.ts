import assert from 'node:assert/strict'
import { eq } from 'drizzle-orm'
import { sum } from '#model/money'
import { chargedBackCents, credit, debit, refundPayment } from '#modules/payments'
import { payments } from '#modules/payments/purchases/tables'
import type { Deps } from '#platform/deps'
import { enqueue } from '#platform/jobs/queue'
import { fail, ok, type Result } from '#platform/result'
import { lockTrail } from '../cards/money-trail.js'
import { updateCard } from '../cards/own-cards.js'
import { cardAccount, postToCards } from '../cards/post-to-cards.js'
import { lockCard } from '../cards/unowned-cards.js'
import { giftRefundJob } from './delivery.js'
import { lockGift, updateGift } from './lock-gift.js'
import { giftOrders, gifts } from './tables.js'

type Refunding = Result<number, { code: 'GIFT_NOT_FOUND' | 'NOTHING_TO_REFUND' | 'PAYMENT_DISPUTED' }>

/** Voids a gift and gives what is unspent back to its buyer, wherever it has moved. A repeat finds nothing to refund. */
export function refundGift(deps: Deps, giftId: string): Promise<Refunding> {
  return deps.db.tx(async (tx): Promise<Refunding> => {
    const gift = await lockGift(tx, eq(gifts.id, giftId))
    if (!gift) return fail({ code: 'GIFT_NOT_FOUND' })
    const paid = await tx
      .select({ payment: payments })
      .from(giftOrders)
      .innerJoin(payments, eq(payments.purchaseId, giftOrders.purchaseId))
      .where(eq(giftOrders.id, gift.orderId))
      .get()
    assert(paid, `${giftId} has no payment`)
    const { id: paymentId, provider, currency } = paid.payment

    const { unspent } = await lockTrail(tx, [giftId])
    const amountCents = sum(unspent.map(({ cents }) => cents))
    if (gift.voidReason || amountCents === 0) return fail({ code: 'NOTHING_TO_REFUND' })
    if ((await chargedBackCents(tx, paid.payment)) > 0) return fail({ code: 'PAYMENT_DISPUTED' })

    await postToCards(
      tx,
      { id: `gift-void:${giftId}`, kind: 'gift_void', subjectId: giftId, currency, postedAt: deps.clock.now() },
      [
        ...unspent.map(({ cardId, cents }) => debit(cardAccount(cardId), cents)),
        credit(`processor:${provider}`, amountCents),
      ],
    )
    await updateGift(tx, giftId, { voidReason: 'refunded', voidedCents: amountCents })
    const card = await lockCard(tx, gift.cardId)
    const isUnused = card.memberId === null && card.balanceCents === 0 && amountCents === gift.amountCents
    if (isUnused) await updateCard(tx, card.id, { status: 'inactive' })

    await refundPayment(deps, tx, { id: `refund_${giftId}`, paymentId, amountCents })
    await enqueue(deps, tx, giftRefundJob, { orderId: gift.orderId, giftId })
    return ok(amountCents)
  })
}
