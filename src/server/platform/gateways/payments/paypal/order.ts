import assert from 'node:assert/strict'
import { z } from 'zod'
import type { Charge, ChargeState } from '../gateway.js'
import type { PayPalClient } from './client.js'

export const amount = z.object({ currency_code: z.string(), value: z.string().regex(/^-?\d*\.?\d+$/) })
export const instant = z.iso.datetime({ offset: true }).transform(Date.parse)
export const movement = z.object({
  id: z.string(),
  status: z.string(),
  amount,
  invoice_id: z.string().optional(),
  create_time: instant.optional(),
})
const movements = z.array(movement).default([])

const unit = z.object({
  payments: z.object({ authorizations: movements, captures: movements, refunds: movements }).prefault({}),
})

/** One of ours has one purchase unit, with at most one hold and one capture. */
export const order = z
  .object({ id: z.string(), purchase_units: z.tuple([unit]) })
  .transform(({ id, purchase_units: [{ payments }] }) => ({
    id,
    hold: payments.authorizations[0],
    capture: payments.captures[0],
    refunds: payments.refunds,
  }))

type Order = z.output<typeof order>

export const orderAt = (id: string) => ({ method: 'GET', path: `/v2/checkout/orders/${id}` }) as const
export const readOrder = (paypal: PayPalClient, id: string): Promise<Order> => paypal.expect(order, orderAt(id))

export function toPayPalAmount({ amountCents, currency }: Omit<Charge, 'reference'>): z.output<typeof amount> {
  const digits = String(amountCents).padStart(3, '0')
  return { currency_code: currency, value: `${digits.slice(0, -2)}.${digits.slice(-2)}` }
}

export const toCents = ({ value }: z.output<typeof amount>): number => Math.round(Number(value) * 100)

export function toChargeState({ id: reference, hold, capture }: Order, charge: Charge): ChargeState {
  const { status } = capture ?? hold ?? {}
  if (status === 'DENIED' || status === 'DECLINED' || status === 'FAILED')
    return { status: 'declined', reference, reason: 'wallet_declined' }
  if (status === 'VOIDED' || status === 'EXPIRED' || status === 'REFUNDED') return { status: 'voided', reference }
  if (!capture) return { status: !hold || status === 'PENDING' ? 'pending' : 'authorized', reference }
  if (status === 'PENDING') return { status: 'authorized', reference }

  assert(status === 'COMPLETED' || status === 'PARTIALLY_REFUNDED', `The capture of ${reference} is ${status}`)
  assert.deepEqual(capture.amount, toPayPalAmount(charge), `PayPal took another amount for ${reference}`)
  return { status: 'captured', reference }
}
