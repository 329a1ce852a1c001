import { z } from 'zod'
import { toCurrency } from '#model/money'
import type { ChargeSearch, FoundCharge } from '../gateway.js'
import type { PayPalClient } from './client.js'
import { movement, orderAt, toCents } from './order.js'
import { findOrderOfCapture } from './reversals.js'
import { listTransactions } from './transactions.js'

const STATUSES: Record<string, FoundCharge['status']> = {
  PENDING: 'authorized',
  COMPLETED: 'captured',
  PARTIALLY_REFUNDED: 'captured',
  REFUNDED: 'captured',
}

const owner = z.object({ account_id: z.string().optional() }).optional()
const paidOrder = z.object({
  payment_source: z.object({ paypal: owner, venmo: owner }).default({}),
  purchase_units: z.tuple([z.object({ payments: z.object({ captures: z.tuple([movement], movement) }) })]),
})

/**
 * A search lists captures with our key but without their orders, and reading every order would take two calls a
 * payment. So one is read only if its key isn't booked, or has been paid twice.
 */
export async function* searchCharges(paypal: PayPalClient, search: ChargeSearch): AsyncGenerator<FoundCharge> {
  const firstCaptures = new Map<string, string>()
  for await (const each of listTransactions(paypal, search.since)) {
    const { transaction_id: captureId, invoice_id: key, custom_field: label, transaction_amount: moved } = each
    if (!captureId || !key || !label?.startsWith(search.labelPrefix) || !moved || toCents(moved) <= 0) continue

    const first = firstCaptures.get(key) ?? captureId
    firstCaptures.set(key, first)
    if (first === captureId && (await search.isBooked(key))) continue
    for (const id of new Set([first, captureId])) yield* readCharge(paypal, id, { key, label })
  }
}

async function* readCharge(
  paypal: PayPalClient,
  captureId: string,
  ours: Pick<FoundCharge, 'key' | 'label'>,
): AsyncGenerator<FoundCharge> {
  const [reference] = await findOrderOfCapture(paypal, captureId)
  if (!reference) return
  const { payment_source: source, purchase_units: units } = await paypal.expect(paidOrder, orderAt(reference))
  const [capture] = units[0].payments.captures
  const status = STATUSES[capture.status]
  if (!status) return
  yield {
    ...ours,
    status,
    reference,
    amountCents: toCents(capture.amount),
    currency: toCurrency(capture.amount.currency_code),
    createdAt: capture.create_time ?? Date.now(),
    brand: source.venmo ? 'venmo' : 'paypal',
    lastFour: '',
    fingerprint: (source.venmo ?? source.paypal)?.account_id ?? null,
  }
}
