import { and, eq } from 'drizzle-orm'
import { replacePurchaseDetails } from '#modules/payments'
import { purchases } from '#modules/payments/purchases/tables'
import type { Tx } from '#platform/database/index'
import { type Contact, type OrderDetails, orderPurchase } from '../checkout/order-purchase.js'
import { forgetAlerts } from './ready-alerts.js'
import { orders, quotes } from './tables.js'

const NOBODY: Contact = { firstName: '', email: '', marketingOptIn: false }

/** For a closed account: the books stay, without a name or an address on any order or attempt at one. */
export async function forgetCustomer(tx: Tx, memberId: string): Promise<void> {
  const attempts = await tx
    .select({ id: purchases.id, details: purchases.details })
    .from(quotes)
    .innerJoin(purchases, and(eq(purchases.subjectId, quotes.orderId), eq(purchases.kind, orderPurchase.name)))
    .where(eq(quotes.memberId, memberId))

  for (const { id, details } of attempts) {
    const blanked: OrderDetails = { ...(details as OrderDetails), contact: NOBODY }
    await replacePurchaseDetails(tx, id, blanked)
  }
  await tx
    .update(orders)
    .set({ customerName: '', email: '', marketingOptIn: false })
    .where(eq(orders.memberId, memberId))
  await forgetAlerts(tx, memberId)
}
