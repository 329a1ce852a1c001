import assert from 'node:assert/strict'
import { z } from 'zod'
import { isAboutKeys } from '../../exchange.js'
import type { PaymentGateway } from '../gateway.js'
import type { PayPalClient } from './client.js'
import { sortRefusal } from './declines.js'

const setupToken = z.object({ id: z.string(), links: z.array(z.object({ rel: z.string(), href: z.url() })) })

const owner = z.object({
  email_address: z.string().optional(),
  user_name: z.string().optional(),
  payer_id: z.string().optional(),
})
const paymentToken = z.object({
  id: z.string(),
  customer: z.object({ id: z.string() }),
  payment_source: z.object({ paypal: owner.optional(), venmo: owner.optional() }),
})

/** A saved wallet's token is `paypal/id` or `venmo/id`, since a charge must say which it is. */
export function readToken(token: string): { wallet: string; vaultId: string } {
  const [wallet = '', vaultId = ''] = token.split('/')
  return { wallet, vaultId }
}

export function payPalVault(paypal: PayPalClient): Pick<PaymentGateway, 'beginSetup' | 'finishSetup' | 'forget'> {
  return {
    async beginSetup({ key, of, customer, returnUrl }) {
      assert('wallet' in of, 'Bank cards are not saved at PayPal')
      const source = {
        usage_type: 'MERCHANT',
        // Otherwise two members who share a PayPal account would share a token, and one could remove the other's.
        permit_multiple_payment_tokens: true,
        experience_context: { return_url: returnUrl, cancel_url: returnUrl, shipping_preference: 'NO_SHIPPING' },
      }
      const body = { payment_source: { [of.wallet]: source }, customer: customer ? { id: customer } : undefined }
      const call = { method: 'POST', path: '/v3/vault/setup-tokens', body, key } as const
      const { value, refusal } = await paypal.ask(setupToken, call)
      if (refusal) return { status: 'declined', reason: await sortRefusal(paypal, refusal) }
      const { id, links } = value
      const actionUrl = links.find(({ rel }) => rel === 'approve' || rel === 'payer-action')?.href
      assert(actionUrl, `PayPal gave no page to approve ${id} at`)
      return { status: 'requires_action', reference: id, actionUrl }
    },

    async finishSetup(reference) {
      const body = { payment_source: { token: { id: reference, type: 'SETUP_TOKEN' } } }
      const call = { method: 'POST', path: '/v3/vault/payment-tokens', body, key: reference } as const
      const { value, refusal } = await paypal.ask(paymentToken, call)
      if (refusal && isAboutKeys(refusal)) return { status: 'declined', reason: await sortRefusal(paypal, refusal) }
      if (refusal) return { status: 'declined', reason: 'wallet_not_approved' }

      const { paypal: account, venmo } = value.payment_source
      const brand = venmo ? 'venmo' : 'paypal'
      const fingerprint = (venmo ?? account)?.payer_id ?? null
      const instrument = { brand, lastFour: '', fingerprint, account: venmo?.user_name ?? account?.email_address }
      return { status: 'saved', token: `${brand}/${value.id}`, customer: value.customer.id, instrument }
    },

    async forget(token) {
      await paypal.find(z.unknown(), { method: 'DELETE', path: `/v3/vault/payment-tokens/${readToken(token).vaultId}` })
    },
  }
}
