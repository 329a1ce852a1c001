import assert from 'node:assert/strict'
import { eq } from 'drizzle-orm'
import { sum } from '#model/money'
import { AWAITED } from '#model/pickup'
import { type Staff, worksAt } from '#model/staff'
import type { ExternalRefund } from '#modules/payments'
import { MINUTE } from '#platform/clock'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { sha256 } from '#platform/ids'
import { fail, ok, type Result } from '#platform/result'
import { changeStatus } from '../board/move-order.js'
import { lockOrder, type OrderRow } from '../orders/find-orders.js'
import { orderRefunds } from '../orders/tables.js'
import { releasePickup } from '../pickup/plan-pickup.js'
import { giveBack, tendersToRefund, whatIsLeft } from './give-back.js'
import { isAllRefunded, type ShareFailure, shareToRefund, sumShare, type Wanted } from './refund-share.js'

const CANCEL_NOTICE_MS = 15 * MINUTE

interface RefundRequest extends Wanted {
  requestId: string
  /** What the person was told would go back. Any other amount is refused. */
  shownCents?: number
}

type Refunding = Result<
  { refundId: string; amountCents: number },
  ShareFailure | { code: 'ORDER_NOT_FOUND' | 'REQUEST_CONFLICT' | 'PAYMENT_DISPUTED' | 'REFUND_CHANGED' }
>

export const buildRefundId = (orderId: string, cause: string): string =>
  `ref_${sha256(`${orderId} ${cause}`).slice(0, 32)}`

/** Back to the tenders that paid. An order that is refunded in full before it is picked up is cancelled. */
export function refundOrder(
  deps: Deps,
  staff: Staff,
  orderId: string,
  { requestId, amountCents, lines, shownCents }: RefundRequest,
): Promise<Refunding> {
  const id = buildRefundId(orderId, `request ${requestId}`)
  const fingerprint = sha256(JSON.stringify([amountCents, lines]))

  return deps.db.tx(async (tx): Promise<Refunding> => {
    const order = await lockOrder(tx, orderId)
    if (!order || !worksAt(staff, order.storeNumber)) return fail({ code: 'ORDER_NOT_FOUND' })

    const earlier = await tx.select().from(orderRefunds).where(eq(orderRefunds.id, id)).get()
    if (earlier?.fingerprint === fingerprint) return ok({ refundId: id, amountCents: earlier.amountCents })
    if (earlier) return fail({ code: 'REQUEST_CONFLICT' })

    const { sold, left } = await whatIsLeft(tx, order)
    const share = shareToRefund(sold, left, { amountCents, lines }, AWAITED.includes(order.status))
    if (!share.ok) return share
    if (shownCents !== undefined && shownCents !== sumShare(share.value)) return fail({ code: 'REFUND_CHANGED' })
    const undisputed = (await tendersToRefund(tx, order)).filter((tender) => !tender.isChargedBack)
    const refundableCents = sum(undisputed.map((tender) => tender.amountCents - tender.refundedCents))
    if (sumShare(share.value) > refundableCents) return fail({ code: 'PAYMENT_DISPUTED' })

    await giveBack(deps, tx, order, share.value, { id, fingerprint, staffId: staff.id })
    await cancelIfNothingToMake(deps, tx, order)
    return ok({ refundId: id, amountCents: sumShare(share.value) })
  })
}

/** Books, on a locked order, a refund that somebody has made in the provider's dashboard. */
export async function bookExternalRefund(
  deps: Deps,
  tx: Tx,
  order: OrderRow,
  paymentId: string,
  { id, amountCents }: ExternalRefund,
): Promise<void> {
  const { sold, left } = await whatIsLeft(tx, order)
  const share = shareToRefund(sold, left, amountCents === sumShare(left) ? {} : { amountCents })
  assert(share.ok, `${id} exceeds what is left of ${order.id}`)
  await giveBack(deps, tx, order, share.value, { id, fingerprint: '', staffId: null, refundedPaymentId: paymentId })
  await cancelIfNothingToMake(deps, tx, order)
}

async function cancelIfNothingToMake(deps: Deps, tx: Tx, order: OrderRow): Promise<void> {
  const { sold, left } = await whatIsLeft(tx, order)
  if (AWAITED.includes(order.status) && isAllRefunded(sold, left)) await markCancelled(deps, tx, order)
}

export async function markCancelled(deps: Deps, tx: Tx, order: OrderRow): Promise<void> {
  const cancelNoticeUntil = order.status === 'placed' ? null : deps.clock.now() + CANCEL_NOTICE_MS
  await changeStatus(deps, tx, order, { status: 'cancelled', cancelNoticeUntil })
  await releasePickup(tx, order.id)
}
