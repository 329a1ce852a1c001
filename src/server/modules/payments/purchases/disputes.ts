import { and, eq, or } from 'drizzle-orm'
import { type DisputeStatus, isChargedBack } from '#model/dispute'
import { type Currency, sum } from '#model/money'
import type { Reader, Tx } from '#platform/database/index'
import { type Given, preparedRow } from '#platform/database/prepared'
import type { Deps } from '#platform/deps'
import type { ListedDispute } from '#platform/gateways/payments/gateway'
import { newId } from '#platform/ids'
import { credit, debit, post } from '../ledger/post.js'
import { findMethod } from '../wallet/methods.js'
import type { Payment } from './purchase.js'
import { disputes } from './tables.js'

type DisputeRow = typeof disputes.$inferSelect

export interface DisputeMove {
  id: string
  from: DisputeStatus | undefined
  to: DisputeStatus
}

export function listPaymentDisputes(reader: Reader, paymentId: string): Promise<DisputeRow[]> {
  return reader.select().from(disputes).where(eq(disputes.paymentId, paymentId))
}

/** How much of a payment its payer's bank has taken back. A provider's conversions can make that exceed it. */
export async function chargedBackCents(reader: Reader, { id, amountCents }: Payment): Promise<number> {
  const standing = (await listPaymentDisputes(reader, id)).filter(({ status }) => isChargedBack(status))
  return Math.min(amountCents, sum(standing.map((dispute) => dispute.amountCents)))
}

/** Under the payment's lock. Books whatever differs from the provider's last answer, and says if its status moved. */
export async function recordDispute(
  deps: Deps,
  tx: Tx,
  payment: Payment,
  listed: ListedDispute,
  askedAt: number,
): Promise<DisputeMove | undefined> {
  const before = (await listPaymentDisputes(tx, payment.id)).find(({ reference }) => reference === listed.reference)
  if (before && before.askedAt > askedAt) return undefined

  const id = before?.id ?? newId('dis')
  // A block that staff have lifted stays lifted.
  const isBlocking = isChargedBack(listed.status) && (before && isChargedBack(before.status) ? before.isBlocking : true)
  const fingerprint = payment.fingerprint ?? listed.fingerprint
  const row = { ...listed, id, paymentId: payment.id, isBlocking, fingerprint, methodId: payment.methodId, askedAt }
  await tx.insert(disputes).values(row).onConflictDoUpdate({ target: disputes.id, set: row })

  async function book(kind: string, account: 'payment_losses' | 'dispute_fees', cents: number, currency: Currency) {
    if (cents === 0) return
    await post(tx, { id: newId(kind), kind, subjectId: id, currency, postedAt: deps.clock.now() }, [
      debit(account, cents),
      credit(`processor:${payment.provider}`, cents),
    ])
  }
  await book('dispute', 'payment_losses', listed.withdrawnCents - (before?.withdrawnCents ?? 0), payment.currency)
  await book('dispute_fee', 'dispute_fees', listed.feeCents - (before?.feeCents ?? 0), listed.feeCurrency)
  return before?.status === listed.status ? undefined : { id, from: before?.status, to: listed.status }
}

const findBlock = preparedRow((reader: Reader, fingerprint: Given<string>, methodId: Given<string>) =>
  reader
    .select({ id: disputes.id })
    .from(disputes)
    .where(
      and(eq(disputes.isBlocking, true), or(eq(disputes.fingerprint, fingerprint), eq(disputes.methodId, methodId))),
    ),
)

/** Whether this card or wallet has been charged back, whoever uses it now. */
export async function isBlocked(
  reader: Reader,
  { fingerprint, methodId }: Pick<Payment, 'fingerprint' | 'methodId'>,
): Promise<boolean> {
  return Boolean(await findBlock(reader, fingerprint ?? '', methodId ?? ''))
}

export async function isMethodBlocked(reader: Reader, memberId: string, methodId: string): Promise<boolean> {
  const method = await findMethod(reader, memberId, methodId)
  return isBlocked(reader, { fingerprint: method?.fingerprint ?? null, methodId })
}

/** For a dispute that was a misunderstanding. Every dispute that blocks the same card or wallet lets go. */
export function liftBlock(deps: Deps, disputeId: string): Promise<void> {
  return deps.db.tx(async (tx) => {
    const { id, fingerprint, methodId } = disputes
    const found = await tx.select({ fingerprint, methodId }).from(disputes).where(eq(id, disputeId)).get()
    const isSame = or(eq(id, disputeId), eq(fingerprint, found?.fingerprint ?? ''), eq(methodId, found?.methodId ?? ''))
    await tx.update(disputes).set({ isBlocking: false }).where(isSame)
  })
}
