import type Stripe from 'stripe'
import type { RefundRefusal } from '#model/payment-method'
import { sha256 } from '../../../ids.js'
import type { ListedRefund, PaymentGateway, RefundState } from '../gateway.js'
import { describe, keyed, listAll, type StripeClient } from './client.js'

const ENDS: Record<string, RefundState['status']> = { succeeded: 'succeeded', failed: 'failed', canceled: 'failed' }

const REFUSALS: Record<string, RefundRefusal> = {
  charge_disputed: 'disputed',
  refund_disputed_payment: 'disputed',
  charge_already_refunded: 'already_refunded',
  amount_too_large: 'already_refunded',
  balance_insufficient: 'no_funds',
  insufficient_funds: 'no_funds',
  charge_not_refundable: 'impossible',
}

function readRefund({ id, status, amount, metadata }: Stripe.Refund): ListedRefund {
  return { reference: id, status: ENDS[status ?? ''] ?? 'pending', amountCents: amount, mark: metadata?.refund ?? null }
}

export async function listRefunds(stripe: StripeClient, intent: string): Promise<ListedRefund[]> {
  const found: ListedRefund[] = []
  for await (const each of listAll(stripe, stripe.sdk.refunds.list({ payment_intent: intent, limit: 100 })))
    found.push(readRefund(each))
  return found
}

export function stripeRefunds(stripe: StripeClient): Pick<PaymentGateway, 'refund' | 'retrieveRefund'> {
  const { sdk, ask, expect, watch } = stripe
  return {
    // Stripe may forget a key after a day and pay again, so the refund is first looked for by the mark that we gave it.
    async refund({ key, attempt, reference, amountCents }) {
      const mark = sha256(key)
      const earlier = (await listRefunds(stripe, reference)).find((each) => each.mark === mark)
      if (earlier) return earlier

      const params = { payment_intent: reference, amount: amountCents, metadata: { refund: mark } }
      const { value, refusal } = await ask(sdk.refunds.create(params, keyed(attempt ? `${key}:${attempt}` : key)))
      if (!refusal) return readRefund(value)
      const reason = REFUSALS[refusal.code ?? ''] ?? 'account'
      if (reason === 'account' || reason === 'no_funds') await watch.refused(`${describe(refusal)}, for a refund`)
      return { status: 'refused', reason, code: refusal.code ?? describe(refusal) }
    },
    retrieveRefund: async (reference) => readRefund(await expect(sdk.refunds.retrieve(reference))),
  }
}
