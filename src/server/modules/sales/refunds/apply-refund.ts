import assert from 'node:assert/strict'
import { and, eq } from 'drizzle-orm'
import {
  chargedBackCents,
  credit,
  debit,
  type Entry,
  listPayments,
  type Payment,
  refundPayment,
  syncReversalsJob,
  taxAccount,
} from '#modules/payments'
import { cardAccount, cardToCredit, lockCards, returnToCards } from '#modules/stored-value'
import type { Reader, Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { appendEvent } from '#platform/events/outbox'
import { enqueue } from '#platform/jobs/queue'
import { orderRefunded } from '../orders/events.js'
import type { OrderRow } from '../orders/find-orders.js'
import { listOrderRefunds, listOrderTenders } from '../orders/receipts.js'
import { signalOrder } from '../orders/signal-order.js'
import { orderLines, orderRefunds, orderTenders } from '../orders/tables.js'
import { less, type Share, sumShare } from './refund-share.js'
import { groupUnits, type Sold } from './unit-groups.js'
import { unwindRewards } from './unwind-rewards.js'

export type Cause = Pick<typeof orderRefunds.$inferSelect, 'id' | 'fingerprint' | 'staffId'> & {
  /** Somebody has already refunded this payment at its provider. */
  refundedPaymentId?: string
}

/**
 * Every refund of an order passes through here, under the order's lock and the member's. Whatever else a share of
 * the order earned or spent is unwound here too, in the same transaction.
 */
export async function applyRefund(deps: Deps, tx: Tx, order: OrderRow, share: Share, cause: Cause): Promise<void> {
  const { id: orderId, memberId, storeNumber, currency } = order
  const amountCents = sumShare(share)
  const now = deps.clock.now()
  if (memberId) await lockCards(tx, memberId)

  const { refundedPaymentId: _, ...made } = cause
  await tx.insert(orderRefunds).values({ ...made, ...share, orderId, amountCents, createdAt: now })
  await returnToCards(
    deps,
    tx,
    { id: `refund:${cause.id}`, kind: 'refund', subjectId: orderId, storeNumber, currency, postedAt: now },
    [
      debit('sales', share.subtotalCents),
      ...order.taxes.map((tax, rate) => debit(taxAccount(tax.name), share.taxShares[rate] ?? 0)),
      debit('tips', share.tipCents),
      ...(await returnToTenders(deps, tx, order, cause, amountCents)),
    ],
  )
  const { sold, left } = await whatIsLeft(tx, order)
  await unwindRewards(deps, tx, order, sold, left)
  appendEvent(deps, tx, orderRefunded, orderId, { amountCents })
  signalOrder(deps, tx, order)
}

interface Remainder {
  sold: Sold
  whole: Share
  refunds: (typeof orderRefunds.$inferSelect)[]
  left: Share
}

export async function whatIsLeft(sql: Reader, order: OrderRow): Promise<Remainder> {
  const lines = await sql.select().from(orderLines).where(eq(orderLines.orderId, order.id)).orderBy(orderLines.position)
  const refunds = await listOrderRefunds(sql, order.id)
  const sold = groupUnits({ lines: lines.map((line) => line.sold), discounts: order.discounts }, refunds)
  const whole: Share = {
    subtotalCents: order.subtotalCents,
    taxShares: order.taxes.map((tax) => tax.cents),
    tipCents: order.tipCents,
    quantities: lines.map((line) => line.quantity),
    discountedUnits: sold.groups.flatMap(({ discount }) => discount ?? []),
  }
  return { sold, whole, refunds, left: refunds.reduce(less, whole) }
}

type Refundable = typeof orderTenders.$inferSelect & { payment?: Payment; isChargedBack: boolean }

/** The last tender to pay is the first to be paid back, and one that its payer's bank has charged back is last. */
export async function tendersToRefund(tx: Tx, order: OrderRow): Promise<Refundable[]> {
  const paid = await listPayments(tx, order.purchaseId)
  const found: Refundable[] = []
  for (const tender of (await listOrderTenders(tx, order.id)).toReversed()) {
    const payment = paid.find(({ id }) => id === tender.paymentId)
    found.push({ ...tender, payment, isChargedBack: payment ? (await chargedBackCents(tx, payment)) > 0 : false })
  }
  return found.sort((a, b) => Number(a.isChargedBack) - Number(b.isChargedBack))
}

/** None gets more than it paid. */
async function returnToTenders(
  deps: Deps,
  tx: Tx,
  order: OrderRow,
  { id: refundId, refundedPaymentId }: Cause,
  amountCents: number,
): Promise<Entry[]> {
  const credits: Entry[] = []
  let owedCents = amountCents

  for (const { position, cardId, payment, ...tender } of await tendersToRefund(tx, order)) {
    // The disputed money is now a larger part of what is left, and so of the Stars that are left.
    if (payment && tender.isChargedBack) await enqueue(deps, tx, syncReversalsJob, { id: payment.id, round: 0 })
    if (refundedPaymentId && payment?.id !== refundedPaymentId) continue
    const cents = Math.min(owedCents, tender.amountCents - tender.refundedCents)
    if (cents === 0) continue
    owedCents -= cents
    await tx
      .update(orderTenders)
      .set({ refundedCents: tender.refundedCents + cents })
      .where(and(eq(orderTenders.orderId, order.id), eq(orderTenders.position, position)))

    if (payment) {
      const refund = { id: `${refundId}_${position}`, paymentId: payment.id, amountCents: cents }
      if (!refundedPaymentId) await refundPayment(deps, tx, refund)
      credits.push(credit(`processor:${payment.provider}`, cents))
    } else {
      assert(cardId, `${order.id} has a tender without a source`)
      credits.push(credit(cardAccount((await cardToCredit(deps, tx, order.memberId, cardId)).id), cents))
    }
  }
  return credits
}
