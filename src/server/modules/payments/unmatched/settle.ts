import { eq } from 'drizzle-orm'
import type { Settlement, UnmatchedStatus } from '#model/unmatched-payment'
import type { Reader, Tx } from '#platform/database/index'
import { updateRow } from '#platform/database/prepared-writes'
import type { Deps } from '#platform/deps'
import { type Account, credit, debit, post } from '../ledger/post.js'
import { chargedBackCents } from '../purchases/disputes.js'
import type { ExternalRefund } from '../purchases/external-refunds.js'
import { lockPayment, type Payment } from '../purchases/purchase.js'
import { listPaymentRefunds, refundPayment, undoneCents } from '../purchases/refunds.js'
import { unmatchedPayments } from './tables.js'

/** Where a payment's money is, and so what a refund made at the provider comes out of. */
const HELD_IN: Record<UnmatchedStatus, Account> = {
  open: 'suspense',
  kept: 'recovered_income',
  refunded: 'payment_losses',
  repaid: 'payment_losses',
}

async function readStatus(reader: Reader, id: string): Promise<UnmatchedStatus | undefined> {
  return (await reader.select().from(unmatchedPayments).where(eq(unmatchedPayments.id, id)).get())?.status
}

export const isUnmatched = async (reader: Reader, paymentId: string): Promise<boolean> =>
  Boolean(await readStatus(reader, paymentId))

const unrefundedCents = async (reader: Reader, { id, amountCents }: Payment): Promise<number> =>
  amountCents - undoneCents(await listPaymentRefunds(reader, id))

/** Returns how many it settled. It leaves those that are settled, and pays no cash for one that was charged back. */
export async function settleUnmatched(deps: Deps, ids: string[], how: Settlement, author: string): Promise<number> {
  let count = 0
  for (const id of ids) count += Number(await deps.db.tx((tx) => settle(deps, tx, id, how, author)))
  return count
}

async function settle(deps: Deps, tx: Tx, id: string, how: Settlement, author: string): Promise<boolean> {
  if (!(await isUnmatched(tx, id))) return false
  const payment = await lockPayment(tx, id)
  if ((await readStatus(tx, id)) !== 'open') return false
  if (how === 'repaid' && (await chargedBackCents(tx, payment)) > 0) return false

  const { provider, currency } = payment
  const amountCents = await unrefundedCents(tx, payment)
  const goesTo: Record<Settlement, Account> = { refunded: `processor:${provider}`, kept: HELD_IN.kept, repaid: 'cash' }
  const posting = { id: `unmatched-settled:${id}`, kind: `unmatched_${how}`, subjectId: id, currency }
  await post(tx, { ...posting, postedAt: deps.clock.now() }, [
    debit('suspense', amountCents),
    credit(goesTo[how], amountCents),
  ])
  if (how === 'refunded') await refundPayment(deps, tx, { id: `${id}:unmatched`, paymentId: id, amountCents })
  await updateRow(tx, unmatchedPayments, id, { status: how, settledBy: author })
  return true
}

/** Under the payment's lock. For refunds that the lost server made, or somebody at the provider. */
export async function bookUnmatchedRefunds(
  deps: Deps,
  tx: Tx,
  payment: Payment,
  refunds: ExternalRefund[],
): Promise<void> {
  const { id: subjectId, provider, currency } = payment
  const status = await readStatus(tx, subjectId)
  if (!status) return
  for (const { id, amountCents } of refunds) {
    const posting = { id: `unmatched-refund:${id}`, kind: 'unmatched_refunded', subjectId, currency }
    await post(tx, { ...posting, postedAt: deps.clock.now() }, [
      debit(HELD_IN[status], amountCents),
      credit(`processor:${provider}`, amountCents),
    ])
  }
  if (status === 'open' && (await unrefundedCents(tx, payment)) === 0)
    await updateRow(tx, unmatchedPayments, subjectId, { status: 'refunded' })
}
