import { z } from 'zod'
import type { Authorization, Charge, ChargeState, Charges } from '../gateway.js'
import type { PayPalClient, Refusal } from './client.js'
import { sortRefusal } from './declines.js'
import { order, orderAt, readOrder, toChargeState, toPayPalAmount } from './order.js'
import { readToken } from './vault.js'

/** PayPal says these of a hold that another caller has closed, or that has lapsed. */
const MOVED_ON = /^AUTHORIZATION_(ALREADY_CAPTURED|VOIDED|EXPIRED|DENIED)$/

/** A charge's reference is its order's id. The order lists the hold, the capture and the refunds. */
export function payPalCharges(paypal: PayPalClient): Charges {
  const { ask, find, watch } = paypal
  const retrieve = async (charge: Charge) => toChargeState(await readOrder(paypal, charge.reference), charge)

  async function decline(reference: string | null, refusal: Refusal): Promise<ChargeState> {
    return { status: 'declined', reference, reason: await sortRefusal(paypal, refusal) }
  }

  /** An order without a payment source holds nothing, so a repeat is harmless and needs no key. */
  async function open(charge: Authorization): Promise<ChargeState> {
    const unit = { amount: toPayPalAmount(charge), invoice_id: charge.key, custom_id: charge.label }
    const body = { intent: 'AUTHORIZE', purchase_units: [unit] }
    const { value, refusal } = await ask(order, { method: 'POST', path: '/v2/checkout/orders', body })
    return refusal ? decline(null, refusal) : { status: 'pending', reference: value.id }
  }

  async function hold(charge: Authorization & Charge): Promise<ChargeState> {
    const { key, reference, token } = charge
    const { wallet, vaultId } = readToken(token)
    const path = `/v2/checkout/orders/${reference}/authorize`
    const body = { payment_source: { [wallet]: { vault_id: vaultId } } }
    const { refusal } = await ask(z.unknown(), { method: 'POST', path, body, key })

    // A refusal is only of this try. An earlier one may have placed the hold.
    const found = await readOrder(paypal, reference)
    return found.hold || !refusal ? toChargeState(found, charge) : decline(reference, refusal)
  }

  async function release(charge: Charge): Promise<ChargeState> {
    const found = await find(order, orderAt(charge.reference))
    // An order can't be cancelled. One that was never authorized lapses, and PayPal then forgets it.
    if (!found?.hold) return { status: 'voided', reference: charge.reference }
    if (!found.capture)
      await ask(z.unknown(), { method: 'POST', path: `/v2/payments/authorizations/${found.hold.id}/void` })
    return retrieve(charge)
  }

  return {
    authorize: ({ reference, ...rest }) => (reference ? hold({ ...rest, reference }) : open({ ...rest, reference })),
    retrieve,
    void: release,

    async capture(charge) {
      const found = await readOrder(paypal, charge.reference)
      if (found.capture || !found.hold) return toChargeState(found, charge)

      const path = `/v2/payments/authorizations/${found.hold.id}/capture`
      const body = { amount: toPayPalAmount(charge), final_capture: true }
      const { refusal } = await ask(z.unknown(), { method: 'POST', path, body, key: `${charge.key}:capture` })
      if (!refusal) return watch.worked().then(() => retrieve(charge))

      const state = await release(charge)
      const isRefused = state.status !== 'captured' && !MOVED_ON.test(refusal.issue)
      const declined = isRefused && (await decline(charge.reference, refusal))
      return state.status === 'voided' && declined ? declined : state
    },
  }
}
