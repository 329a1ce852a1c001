import { eq, inArray } from 'drizzle-orm'
import { disputes, paymentRefunds, payments, purchases } from '#modules/payments/purchases/tables'
import { cardLoads } from '#modules/stored-value/cards/tables'
import { giftOrders } from '#modules/stored-value/gifts/tables'
import type { Reader } from '#platform/database/index'
import { quotes } from '../orders/tables.js'

/** Every charge for an order, a reload or gifts, declined ones too, with its refunds and disputes. Oldest first. */
export async function exportBankPayments(reader: Reader, memberId: string): Promise<object[]> {
  const theirs = reader
    .select({ id: purchases.id })
    .from(quotes)
    .innerJoin(purchases, eq(purchases.subjectId, quotes.orderId))
    .where(eq(quotes.memberId, memberId))
    .union(reader.select({ id: cardLoads.purchaseId }).from(cardLoads).where(eq(cardLoads.memberId, memberId)))
    .union(reader.select({ id: giftOrders.purchaseId }).from(giftOrders).where(eq(giftOrders.memberId, memberId)))
  const isTheirs = inArray(payments.purchaseId, theirs)

  const { id, brand, lastFour, amountCents, currency, status, declineReason } = payments
  const { kind: paidFor, createdAt } = purchases
  const charges = await reader
    .select({ id, paidFor, createdAt, brand, lastFour, amountCents, currency, status, declineReason })
    .from(purchases)
    .innerJoin(payments, eq(payments.purchaseId, purchases.id))
    .where(isTheirs)
    .orderBy(createdAt, id)

  const ids = reader.select({ id }).from(payments).where(isTheirs)
  const refunded = await reader.select().from(paymentRefunds).where(inArray(paymentRefunds.paymentId, ids))
  const disputed = await reader.select().from(disputes).where(inArray(disputes.paymentId, ids))
  return charges.map((charge) => ({
    ...charge,
    refunds: refunded
      .filter(({ paymentId }) => paymentId === charge.id)
      .map(({ amountCents, status, createdAt }) => ({ amountCents, status, createdAt })),
    disputes: disputed
      .filter(({ paymentId }) => paymentId === charge.id)
      .map(({ amountCents, status, reason, openedAt }) => ({ amountCents, status, reason, openedAt })),
  }))
}
