import { eq, inArray } from 'drizzle-orm'
import type { paymentCaptured, paymentRefunded } from '#modules/payments'
import { paymentRefunds, payments, purchases } from '#modules/payments/purchases/tables'
import type { Tx } from '#platform/database/index'
import { type EventOf, listSubjects } from '#platform/events/outbox'
import { processorByProvider } from '../tables.js'
import type { Sheet } from './sheet.js'

// What the providers have confirmed, counted with no reference to the ledger so that the two can be compared.

const { provider: item, currency } = payments

export async function countCharges(tx: Tx, batch: EventOf<typeof paymentCaptured>[], sheet: Sheet): Promise<void> {
  const found = await tx
    .select({ item, currency, at: purchases.createdAt, charged: payments.amountCents })
    .from(payments)
    .innerJoin(purchases, eq(purchases.id, payments.purchaseId))
    .where(inArray(payments.id, listSubjects(batch)))
  for (const { charged, ...place } of found) sheet.add(processorByProvider, place, { charged })
}

export async function countRefunds(tx: Tx, batch: EventOf<typeof paymentRefunded>[], sheet: Sheet): Promise<void> {
  const { id, paymentId, createdAt: at } = paymentRefunds
  const found = await tx
    .select({ id, item, currency, at })
    .from(paymentRefunds)
    .innerJoin(payments, eq(payments.id, paymentId))
    .where(inArray(id, listSubjects(batch)))
  for (const { subjectId, data } of batch) {
    const place = found.find((refund) => refund.id === subjectId)
    if (place) sheet.add(processorByProvider, place, { returned: data.amountCents })
  }
}
