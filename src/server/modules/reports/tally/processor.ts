import { eq, inArray, sql } from 'drizzle-orm'
import { paymentRefunds, payments, purchases } from '#modules/payments/purchases/tables'
import { processorByProvider } from '../tables.js'
import type { Source } from './source.js'

// What the providers have confirmed, counted with no reference to the ledger so that the two can be compared.

const { provider: item, currency } = payments

export const charges: Source = {
  table: payments,
  isUnreported: sql`is_reported = 0 and status in ('captured', 'reversed')`,
  inOrderOf: payments.id,

  async count(tx, sheet, ids) {
    const found = await tx
      .select({ item, currency, at: purchases.createdAt, charged: payments.amountCents })
      .from(payments)
      .innerJoin(purchases, eq(purchases.id, payments.purchaseId))
      .where(inArray(payments.id, ids))
    for (const { charged, ...place } of found) sheet.add(processorByProvider, place, { charged })
    await tx.update(payments).set({ isReported: true }).where(inArray(payments.id, ids))
  },
}

/** One that fails after it succeeded comes out of the sums again. */
export const refunds: Source = {
  table: paymentRefunds,
  isUnreported: sql`(is_reported = 1) <> (status = 'succeeded')`,
  inOrderOf: paymentRefunds.id,

  async count(tx, sheet, ids) {
    const { id, paymentId, createdAt: at, isReported } = paymentRefunds
    const amountCents = sql<number>`${paymentRefunds.amountCents} - ${paymentRefunds.coveredCents}`
    const found = await tx
      .select({ item, currency, at, amountCents, isReported })
      .from(paymentRefunds)
      .innerJoin(payments, eq(payments.id, paymentId))
      .where(inArray(id, ids))
    for (const row of found) {
      sheet.add(processorByProvider, row, { returned: row.isReported ? -row.amountCents : row.amountCents })
    }
    await tx
      .update(paymentRefunds)
      .set({ isReported: sql`1 - ${isReported}` })
      .where(inArray(id, ids))
  },
}
