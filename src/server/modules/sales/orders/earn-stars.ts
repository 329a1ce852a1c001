import { sum } from '#model/money'
import {
  grantBonuses,
  grantStars,
  milliStarsFor,
  onOrderPaid,
  onOrderRefunded,
  reclaimForOrder,
  retraceSteps,
} from '#modules/loyalty'
import { readSettings } from '#modules/settings'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'

interface Sale {
  memberId: string
  orderId: string
  storeNumber: string
  /** After discounts and before tax. */
  lines: { sku: string; netCents: number }[]
  /** With tax and without the tip, and how much of that stored-value cards paid. */
  paidCents: number
  byCardCents: number
}

interface Refunded {
  memberId: string
  orderId: string
  subtotalCents: number
  leftCents: number
}

/** Joins the transaction that pays for a sale, under the member's lock. Bonuses are shares of the base, so none compounds. */
export async function earnStars(deps: Deps, tx: Tx, sale: Sale): Promise<void> {
  const { memberId, orderId, storeNumber } = sale
  const eligibleCents = sum(sale.lines.map((line) => line.netCents))
  const milliStars = milliStarsFor(await readSettings(deps, tx), { ...sale, eligibleCents })
  const earned = { id: `earned:${orderId}`, kind: 'earned', reason: '' } as const

  await grantStars(deps, tx, { ...earned, memberId, milliStars, orderId, storeNumber })
  await grantBonuses(deps, tx, { ...sale, baseMilliStars: milliStars })
  await onOrderPaid(deps, tx, { memberId, orderId, storeNumber, eligibleCents, baseMilliStars: milliStars })
}

/** Under the member's lock. Takes back what the refunded part of a sale earned, given how much of its subtotal is left. */
export async function takeBackStars(
  deps: Deps,
  tx: Tx,
  { memberId, orderId, subtotalCents, leftCents }: Refunded,
): Promise<void> {
  await reclaimForOrder(deps, tx, memberId, orderId, {
    refundedCents: subtotalCents - leftCents,
    ofCents: subtotalCents,
  })
  await retraceSteps(deps, tx, memberId, orderId, leftCents)
  await onOrderRefunded(deps, tx, orderId, leftCents)
}
