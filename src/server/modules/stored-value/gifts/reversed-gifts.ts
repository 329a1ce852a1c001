import { eq } from 'drizzle-orm'
import { sum } from '#model/money'
import type { Payment } from '#modules/payments'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { clawbackId, listTakings } from '../cards/clawback.js'
import { readTrail } from '../cards/money-trail.js'
import { queueGiftEmail } from './delivery.js'
import { type GiftRow, updateGift } from './lock-gift.js'
import { gifts } from './tables.js'

const VOID_REASONS = { dispute: 'disputed', refund: 'refunded_externally' } as const

export function lockGifts(tx: Tx, orderId: string): Promise<GiftRow[]> {
  return tx.update(gifts).set({ orderId }).where(eq(gifts.orderId, orderId)).returning()
}

/**
 * After an order's clawbacks have changed. A gift is void while one of them has left nothing of it, and lives again
 * when a dispute is won.
 */
export async function updateVoidGifts(
  deps: Deps,
  tx: Tx,
  orderId: string,
  payment: Payment,
  dueCents: Record<keyof typeof VOID_REASONS, number>,
): Promise<void> {
  const given = (await lockGifts(tx, orderId)).filter((gift) => gift.voidReason !== 'refunded')
  const { unspent } = await readTrail(
    tx,
    given.map(({ id }) => id),
  )
  const sumCents = (takings: { cents: number }[]): number => sum(takings.map(({ cents }) => cents))
  const takings = {
    dispute: await listTakings(tx, clawbackId('dispute', payment.id)),
    refund: await listTakings(tx, clawbackId('refund', payment.id)),
  }

  for (const gift of given) {
    const isOwn = ({ sourceId }: { sourceId: string }): boolean => sourceId === gift.id
    const cause = (['dispute', 'refund'] as const).find(
      (each) => takings[each].some(isOwn) || sumCents(takings[each]) < dueCents[each],
    )
    const isVoid = cause && !unspent.some(isOwn)
    await updateGift(tx, gift.id, {
      voidReason: isVoid ? VOID_REASONS[cause] : null,
      voidedCents: isVoid ? sumCents([...takings.dispute, ...takings.refund].filter(isOwn)) : 0,
    })
    // Its email was dropped if it fell due meanwhile. If not, two jobs must not both send it.
    if (gift.voidReason && !isVoid && gift.deliveryMethod === 'email' && gift.mailStatus === 'sending') {
      const mailing = gift.mailing + 1
      await updateGift(tx, gift.id, { mailing })
      await queueGiftEmail(deps, tx, { ...gift, mailing })
    }
  }
}
