import { z } from 'zod'
import type { Authorization, Charge, ChargeState, DeclineReason, PaymentGateway } from '../gateway.js'
import { expected, type PayPalClient } from './client.js'
import { amountOf, order, readOrder, stateOf } from './order.js'
import { readToken } from './vault.js'

const REASONS: Record<string, DeclineReason> = {
  INVALID_VAULT_ID: 'wallet_unlinked',
  AGREEMENT_ALREADY_CANCELLED: 'wallet_unlinked',
  BILLING_AGREEMENT_NOT_FOUND: 'wallet_unlinked',
  TOKEN_ID_NOT_FOUND: 'wallet_unlinked',
  PAYER_ACCOUNT_RESTRICTED: 'wallet_restricted',
  PAYER_ACCOUNT_LOCKED_OR_CLOSED: 'wallet_restricted',
  TRANSACTION_LIMIT_EXCEEDED: 'wallet_over_limit',
  PAYEE_ACCOUNT_RESTRICTED: 'wallet_refuses_merchant',
  PAYEE_ACCOUNT_LOCKED_OR_CLOSED: 'wallet_refuses_merchant',
}

type Charges = Pick<PaymentGateway, 'authorize' | 'retrieve' | 'capture' | 'void'>

/** A charge's reference is its order's id. The order lists the hold, the capture and the refunds. */
export function payPalCharges(paypal: PayPalClient): Charges {
  const read = ({ reference }: Charge) => readOrder(paypal, reference)
  const retrieve = async (charge: Charge): Promise<ChargeState> => stateOf(await expected(read(charge)), charge)

  /** An order without a payment source holds nothing, so a repeat is harmless and needs no key. */
  async function open(charge: Authorization): Promise<ChargeState> {
    const body = { intent: 'AUTHORIZE', purchase_units: [{ amount: amountOf(charge), invoice_id: charge.key }] }
    const { value } = await paypal(order, { method: 'POST', path: '/v2/checkout/orders', body })
    return value
      ? { status: 'pending', reference: value.id }
      : { status: 'declined', reference: null, reason: 'wallet_refuses_merchant' }
  }

  async function hold(charge: Authorization & Charge): Promise<ChargeState> {
    const { key, reference, token } = charge
    const { wallet, vaultId } = readToken(token)
    const path = `/v2/checkout/orders/${reference}/authorize`
    const body = { payment_source: { [wallet]: { vault_id: vaultId } } }
    const { issue, isMissing } = await paypal(z.unknown(), { method: 'POST', path, body, key })

    const found = await expected(read(charge))
    if (found.hold || issue === undefined) return stateOf(found, charge)
    return {
      status: 'declined',
      reference,
      reason: isMissing ? 'wallet_unlinked' : (REASONS[issue] ?? 'wallet_declined'),
    }
  }

  async function release(charge: Charge): Promise<ChargeState> {
    const { value: found, isMissing } = await read(charge)
    // An order can't be cancelled. One that was never authorized lapses, and PayPal then forgets it.
    if (isMissing || (found && !found.hold)) return { status: 'voided', reference: charge.reference }
    if (found?.hold && !found.capture)
      await paypal(z.unknown(), { method: 'POST', path: `/v2/payments/authorizations/${found.hold.id}/void` })
    return retrieve(charge)
  }

  return {
    authorize: ({ reference, ...rest }) => (reference ? hold({ ...rest, reference }) : open({ ...rest, reference })),
    retrieve,
    void: release,

    async capture(charge) {
      const found = await expected(read(charge))
      if (found.capture || !found.hold) return stateOf(found, charge)

      const path = `/v2/payments/authorizations/${found.hold.id}/capture`
      const body = { amount: amountOf(charge), final_capture: true }
      const { issue } = await paypal(z.unknown(), { method: 'POST', path, body, key: `${charge.key}:capture` })
      return issue ? release(charge) : retrieve(charge)
    },
  }
}
