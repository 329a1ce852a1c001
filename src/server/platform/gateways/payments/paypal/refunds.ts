import assert from 'node:assert/strict'
import type { z } from 'zod'
import type { RefundRefusal } from '#model/payment-method'
import { sha256 } from '../../../ids.js'
import type { ListedRefund, PaymentGateway, RefundState } from '../gateway.js'
import { describe, type PayPalClient } from './client.js'
import { movement, readOrder, toCents, toPayPalAmount } from './order.js'

const ENDS: Record<string, RefundState['status']> = { COMPLETED: 'succeeded', FAILED: 'failed', CANCELLED: 'failed' }

const REFUSALS: Record<string, RefundRefusal> = {
  TRANSACTION_DISPUTED: 'disputed',
  REFUND_NOT_PERMITTED_DUE_TO_CHARGEBACK: 'disputed',
  CAPTURE_FULLY_REFUNDED: 'already_refunded',
  REFUND_AMOUNT_EXCEEDED: 'already_refunded',
  REFUND_FAILED_INSUFFICIENT_FUNDS: 'no_funds',
  REFUND_TIME_LIMIT_EXCEEDED: 'impossible',
  REFUND_NOT_ALLOWED: 'impossible',
  REFUND_AMOUNT_TOO_LOW: 'impossible',
  PARTIAL_REFUND_NOT_ALLOWED: 'impossible',
  MAX_NUMBER_OF_REFUNDS_EXCEEDED: 'impossible',
  PAYER_ACCOUNT_LOCKED_OR_CLOSED: 'impossible',
}

export function readRefund({ id, status, amount, invoice_id }: z.output<typeof movement>): ListedRefund {
  return { reference: id, status: ENDS[status] ?? 'pending', amountCents: toCents(amount), mark: invoice_id ?? null }
}

export function payPalRefunds(paypal: PayPalClient): Pick<PaymentGateway, 'refund' | 'retrieveRefund'> {
  return {
    // PayPal forgets a key in time and would pay again, so the refund is first looked for by the mark that we gave it.
    async refund(refund) {
      const { capture, refunds } = await readOrder(paypal, refund.reference)
      assert(capture, `${refund.reference} has no capture to refund`)
      const mark = sha256(refund.key)
      const earlier = refunds.find(({ invoice_id }) => invoice_id === mark)
      if (earlier) return readRefund(earlier)

      const path = `/v2/payments/captures/${capture.id}/refund`
      const body = { amount: toPayPalAmount(refund), invoice_id: mark }
      const key = refund.attempt ? `${refund.key}:${refund.attempt}` : refund.key
      const { value, refusal } = await paypal.ask(movement, { method: 'POST', path, body, key })
      if (!refusal) return readRefund(value)
      const { issue } = refusal
      assert(issue !== 'DUPLICATE_INVOICE_ID', `A refund of ${refund.reference} was made, but is not listed yet`)
      const reason = REFUSALS[issue] ?? 'account'
      if (reason === 'account' || reason === 'no_funds')
        await paypal.watch.refused(`${describe(refusal)}, for a refund`)
      return { status: 'refused', reason, code: issue }
    },

    retrieveRefund: async (reference) =>
      readRefund(await paypal.expect(movement, { method: 'GET', path: `/v2/payments/refunds/${reference}` })),
  }
}
