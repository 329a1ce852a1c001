import { and, eq, inArray, isNotNull, lt, or } from 'drizzle-orm'
import type { OpenPayment } from '#model/payment-method'
import { MINUTE } from '#platform/clock'
import type { Deps } from '#platform/deps'
import { credit, debit, post } from '../ledger/post.js'
import { uncoveredCents } from './refunds.js'
import { disputes, paymentRefunds, payments, purchases } from './tables.js'

/** Well past the time at which an unanswered purchase is given up. */
const LATE_AFTER_MS = 30 * MINUTE
const MAX_LISTED = 200

const { provider, reference, brand, lastFour, currency } = payments
const shown = { provider, reference, brand, lastFour, currency, subjectId: purchases.subjectId }

/** The money that staff should know about: refunds that failed or were refused, and whatever a provider is slow to settle. */
export async function listOpenPayments(deps: Deps): Promise<OpenPayment[]> {
  const { read } = deps.db
  const lateBefore = deps.clock.now() - LATE_AFTER_MS
  const { id, status, createdAt, amountCents, coveredCents, refusal, refusalCode } = paymentRefunds

  const refunds = await read
    .select({
      ...shown,
      id,
      amountCents,
      coveredCents,
      since: createdAt,
      status,
      refusal,
      refusalCode,
      disputeId: disputes.id,
    })
    .from(paymentRefunds)
    .innerJoin(payments, eq(payments.id, paymentRefunds.paymentId))
    .innerJoin(purchases, eq(purchases.id, payments.purchaseId))
    .leftJoin(disputes, and(eq(disputes.paymentId, payments.id), eq(disputes.status, 'open')))
    .where(or(eq(status, 'failed'), and(eq(status, 'pending'), or(lt(createdAt, lateBefore), isNotNull(refusal)))))
    .orderBy(status, createdAt)
    .limit(MAX_LISTED)
  const charges = await read
    .select({ ...shown, id: payments.id, amountCents: payments.amountCents, since: purchases.createdAt })
    .from(purchases)
    .innerJoin(payments, eq(payments.purchaseId, purchases.id))
    .where(and(inArray(purchases.status, ['authorizing', 'capturing', 'undoing']), lt(purchases.createdAt, lateBefore)))
    .orderBy(purchases.createdAt)
    .limit(MAX_LISTED)

  return [
    ...refunds.map(({ status, refusal, disputeId, coveredCents, ...refund }): OpenPayment => {
      const waiting = refusal && refusal !== 'impossible' ? refusal : 'refundLate'
      const state = disputeId ? 'disputed' : status === 'failed' ? 'refundFailed' : waiting
      return { ...refund, amountCents: uncoveredCents({ ...refund, coveredCents }), state }
    }),
    ...charges.map((charge): OpenPayment => ({ ...charge, state: 'chargeLate' })),
  ]
}

/** Staff have paid a failed refund some other way. A repeat does nothing. */
export function markRefundRepaid(deps: Deps, id: string): Promise<void> {
  return deps.db.tx(async (tx) => {
    const isOwed = and(eq(paymentRefunds.id, id), eq(paymentRefunds.status, 'failed'))
    const [refund] = await tx.update(paymentRefunds).set({ status: 'repaid' }).where(isOwed).returning()
    const payment = refund && (await tx.select().from(payments).where(eq(payments.id, refund.paymentId)).get())
    if (!refund || !payment) return

    const posting = { id: `refund-repaid:${id}`, kind: 'refund_repaid', subjectId: payment.purchaseId }
    await post(tx, { ...posting, currency: payment.currency, postedAt: deps.clock.now() }, [
      debit('refunds_owed', uncoveredCents(refund)),
      credit('cash', uncoveredCents(refund)),
    ])
  })
}
