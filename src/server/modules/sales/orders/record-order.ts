import { DEFAULT_LOCALE } from '#model/locale'
import { sum } from '#model/money'
import { orderCode } from '#model/order'
import { credit, type Entry, type Purchase, taxAccount } from '#modules/payments'
import { postToCards } from '#modules/stored-value'
import { MINUTE } from '#platform/clock'
import type { Tx } from '#platform/database/index'
import { insertRows } from '#platform/database/prepared-writes'
import type { Deps } from '#platform/deps'
import { sha256 } from '#platform/ids'
import { countItems } from '../cart/cart.js'
import type { OrderDetails } from '../checkout/order-purchase.js'
import { signOrderToken } from './receipts.js'
import { orderLines, orders } from './tables.js'

export async function recordOrder(deps: Deps, tx: Tx, purchase: Purchase<OrderDetails>): Promise<void> {
  const { quote, contact, locale = DEFAULT_LOCALE, tipCents, pickup } = purchase.details
  const { orderId, pricing, request } = quote

  const order: typeof orders.$inferInsert = {
    id: orderId,
    code: orderCode(orderId),
    tokenHash: sha256(signOrderToken(deps, orderId)),
    purchaseId: purchase.id,
    storeNumber: request.storeNumber,
    status: 'placed',
    memberId: quote.memberId,
    customerName: contact.firstName,
    email: contact.email,
    locale,
    marketingOptIn: contact.marketingOptIn,
    pickupOption: request.pickupOption,
    consumptionType: request.consumptionType,
    itemCount: countItems(request.lines),
    currency: pricing.currency,
    subtotalCents: pricing.subtotalCents,
    discountCents: pricing.discountCents,
    discounts: pricing.discounts,
    taxCents: sum(pricing.taxes.map((tax) => tax.cents)),
    tipCents,
    totalCents: pricing.totalCents + tipCents,
    taxes: pricing.taxes,
    taxIncluded: pricing.taxIncluded,
    placedAt: deps.clock.now(),
    scheduledFor: pickup.scheduledFor,
    readyBy: pickup.scheduledFor ?? deps.clock.now() + pickup.estimateMinutes * MINUTE,
  }
  const lines = pricing.lines.map((sold, position) => {
    const { sku, quantity, netCents } = sold
    return { orderId, position, sku, quantity, netCents, taxCents: sum(sold.taxShares), sold }
  })
  await insertRows(tx, orders, [order])
  await insertRows(tx, orderLines, lines)
}

export function bookSale(deps: Deps, tx: Tx, { quote, tipCents }: OrderDetails, paidBy: Entry[]): Promise<void> {
  const { orderId, pricing, request } = quote
  const posting = {
    id: `order:${orderId}`,
    kind: 'order',
    subjectId: orderId,
    storeNumber: request.storeNumber,
    currency: pricing.currency,
    postedAt: deps.clock.now(),
  } as const
  return postToCards(tx, posting, [
    ...paidBy,
    credit('sales', pricing.subtotalCents),
    ...pricing.taxes.map((tax) => credit(taxAccount(tax.name), tax.cents)),
    credit('tips', tipCents),
  ])
}
