import { desc, eq, inArray, type SQL, sql } from 'drizzle-orm'
import { type Dispute, type DisputeFile, type DisputeStatus, UNDECIDED } from '#model/dispute'
import { sum } from '#model/money'
import type { Paged } from '#model/paged'
import { withheldMilliStars } from '#modules/loyalty'
import { disputes, payments, purchases } from '#modules/payments/purchases/tables'
import { clawbackId, listTakings } from '#modules/stored-value'
import type { Reader } from '#platform/database/index'
import { readPage } from '#platform/database/paging'
import { readEvidence } from './evidence.js'
import { findPurchased } from './purchased.js'

const { id, status, reason, reference, amountCents, openedAt, dueAt } = disputes
const { provider, brand, lastFour, currency } = payments
const shown = { id, status, reason, reference, amountCents, openedAt, dueAt, provider, brand, lastFour, currency }

/** Those that await an answer come first, the most urgent on top. Then the rest, newest first. */
export function listDisputes(reader: Reader, only: DisputeStatus | undefined, page: number): Promise<Paged<Dispute>> {
  const isUndecided = inArray(status, UNDECIDED)
  const urgency: SQL = sql`case when ${isUndecided} then coalesce(${dueAt}, ${openedAt}) else ${sql.raw(String(Number.MAX_SAFE_INTEGER))} end`
  const query = reader
    .select(shown)
    .from(disputes)
    .innerJoin(payments, eq(payments.id, disputes.paymentId))
    .where(only && eq(status, only))
    .orderBy(urgency, desc(openedAt), id)
  return readPage(query, page)
}

export async function findDispute(reader: Reader, disputeId: string): Promise<DisputeFile | undefined> {
  const { feeCents, feeCurrency, isBlocking } = disputes
  const found = await reader
    .select({ ...shown, feeCents, feeCurrency, isBlocking, paidAt: purchases.createdAt, payment: payments })
    .from(disputes)
    .innerJoin(payments, eq(payments.id, disputes.paymentId))
    .innerJoin(purchases, eq(purchases.id, payments.purchaseId))
    .where(eq(id, disputeId))
    .get()
  if (!found) return undefined

  const { payment, ...dispute } = found
  const purchased = await findPurchased(reader, payment)
  const cause = clawbackId('dispute', payment.id)
  return {
    ...dispute,
    ...(await readEvidence(reader, payment, purchased, dispute.paidAt)),
    paymentReference: payment.reference ?? payment.id,
    paidCents: payment.amountCents,
    recoveredCents: sum((await listTakings(reader, cause)).map(({ cents }) => cents)),
    withheldMilliStars: await withheldMilliStars(reader, cause),
    bought: { kind: purchased.kind, id: purchased.id },
  }
}
