import assert from 'node:assert/strict'
import type Stripe from 'stripe'
import { SECOND } from '../../../clock.js'
import { isAboutKeys } from '../../exchange.js'
import type { Instrument, PaymentGateway, SetupState } from '../gateway.js'
import { CARDS_ONLY, describe, keyed, type Refusal, redirectTo, type StripeClient } from './client.js'
import { sortRefusal } from './declines.js'

/** What Stripe.js gives a browser. Anything else from a browser, such as a saved card's id, is never sent on. */
const CONFIRMATION_TOKEN = /^ctoken_\w+$/
const WITH_CARD = { expand: ['payment_method'] }

type Card = Pick<Stripe.PaymentMethod.Card, 'brand' | 'last4' | 'exp_month' | 'exp_year' | 'fingerprint'>

function readCard({ brand, last4, exp_month, exp_year, fingerprint }: Card): Instrument {
  return { brand, lastFour: last4, expMonth: exp_month, expYear: exp_year, fingerprint: fingerprint ?? null }
}

/** A saved card's token is `customer/method`, since Stripe needs both. A guest's has neither. */
export function readToken(token: string): { customer?: string; method?: string } {
  const [customer, method] = token.split('/')
  return method ? { customer, method } : {}
}

type Vault = Pick<PaymentGateway, 'inspectToken' | 'beginSetup' | 'finishSetup' | 'setBillingDetails' | 'forget'>

export function stripeVault(stripe: StripeClient): Vault {
  const { sdk, ask, expect, watch } = stripe

  async function decline(refusal: Refusal): Promise<SetupState> {
    return { status: 'declined', reason: await sortRefusal(stripe, refusal) }
  }

  async function readState(setup: Stripe.SetupIntent): Promise<SetupState> {
    const { id, status, customer, payment_method: method, last_setup_error: error } = setup
    if (status === 'succeeded') {
      assert(typeof customer === 'string' && typeof method === 'object' && method?.card, `${id} saved no card`)
      return { status: 'saved', token: `${customer}/${method.id}`, customer, instrument: readCard(method.card) }
    }
    const actionUrl = setup.next_action?.redirect_to_url?.url
    if (status === 'requires_action' && actionUrl) return { status: 'requires_action', reference: id, actionUrl }
    assert(status !== 'processing', `Stripe is still deciding on ${id}`)
    return error ? decline(error) : { status: 'declined', reason: 'declined' }
  }

  /** Undefined when the token or the card is gone. */
  async function unlessGone<Value>(call: Promise<Value>): Promise<Value | undefined> {
    const { value, refusal } = await ask(call)
    if (!refusal || !isAboutKeys(refusal)) return value
    await watch.refused(describe(refusal))
    throw new Error(`Stripe answered ${describe(refusal)}`)
  }

  return {
    async inspectToken(token) {
      if (!CONFIRMATION_TOKEN.test(token)) return undefined
      const found = await unlessGone(sdk.confirmationTokens.retrieve(token))
      const card = found?.payment_method_preview?.card
      return card && { ...readCard(card), createdAt: found.created * SECOND }
    },

    async beginSetup({ key, of, customer: known, returnUrl }) {
      if (!('token' in of && CONFIRMATION_TOKEN.test(of.token))) return { status: 'declined', reason: 'invalid_method' }
      const customer = known ?? (await expect(sdk.customers.create({}, keyed(`${key}:customer`)))).id
      const params = { customer, usage: 'off_session', confirm: true, confirmation_token: of.token } as const
      const { value, refusal } = await ask(
        sdk.setupIntents.create({ ...params, ...CARDS_ONLY, ...WITH_CARD, ...redirectTo(returnUrl) }, keyed(key)),
      )
      return refusal ? decline(refusal) : readState(value)
    },

    finishSetup: async (reference) => readState(await expect(sdk.setupIntents.retrieve(reference, WITH_CARD))),

    async setBillingDetails(
      token,
      { firstName, lastName, city, countrySubdivision: state, postalCode, country, ...street },
    ) {
      const name = `${firstName} ${lastName}`
      const lines = { line1: street.addressLine1, line2: street.addressLine2 ?? '' }
      const address = { ...lines, city, state, postal_code: postalCode, country }
      await unlessGone(sdk.paymentMethods.update(readToken(token).method ?? '', { billing_details: { name, address } }))
    },
    async forget(token) {
      await unlessGone(sdk.paymentMethods.detach(readToken(token).method ?? ''))
    },
  }
}
