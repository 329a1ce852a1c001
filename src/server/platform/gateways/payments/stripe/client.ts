import { z } from 'zod'
import { sha256 } from '../../../ids.js'
import { type Endpoint, exchange } from '../exchange.js'
import type { DeclineReason } from '../gateway.js'

const API_VERSION = '2026-12-16.endive'

/** Statuses that say for certain that nothing was done. Any other failure leaves the outcome unknown. */
const REFUSALS = [400, 402, 404]

export const stripeError = z.object({
  type: z.string(),
  code: z.string().nullish(),
  decline_code: z.string().nullish(),
})
export type StripeError = z.output<typeof stripeError>

export type Fields = Record<string, string | number | boolean | undefined>

/** A `replayed` answer is the first one that its key got, and may be out of date. */
type Answer<Value> = { value: Value; replayed: boolean; error?: never } | { error: StripeError; value?: never }

export interface StripeClient {
  get<Value>(schema: z.ZodType<Value>, path: string, query?: Fields): Promise<Answer<Value>>
  post<Value>(schema: z.ZodType<Value>, path: string, fields?: Fields, key?: string): Promise<Answer<Value>>
}

export const CARDS_ONLY = { 'allowed_payment_method_types[0]': 'card' }

/** Sends the customer to a page of Stripe's for 3-D Secure, so that a saved card needs no script. */
export const redirectTo = (returnUrl: string): Fields => ({ return_url: returnUrl, use_stripe_sdk: false })
export const nextAction = z.object({ redirect_to_url: z.object({ url: z.url() }).nullish() }).nullish()

function encode(fields: Fields): string {
  const given = Object.entries(fields).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]))
  return new URLSearchParams(given).toString()
}

export function createStripeClient(endpoint: Endpoint, secretKey: string): StripeClient {
  async function send<Value>(schema: z.ZodType<Value>, path: string, body?: string, key?: string) {
    const { status, headers, json } = await exchange(endpoint, {
      method: body === undefined ? 'GET' : 'POST',
      path,
      body,
      headers: {
        authorization: `Bearer ${secretKey}`,
        'content-type': 'application/x-www-form-urlencoded',
        'stripe-version': API_VERSION,
        'idempotency-key': key && sha256(key),
      },
    })
    if (status === 200) return { value: schema.parse(json), replayed: headers['idempotent-replayed'] === 'true' }

    const error = z.object({ error: stripeError }).safeParse(json).data?.error
    if (error && REFUSALS.includes(status) && error.type !== 'idempotency_error') return { error }
    throw new Error(`Stripe answered ${status} ${error?.code ?? error?.type ?? ''}`)
  }
  return {
    get: (schema, path, query) => send(schema, query ? `${path}?${encode(query)}` : path),
    post: (schema, path, fields = {}, key) => send(schema, path, encode(fields), key),
  }
}

/** For a call that Stripe has no reason to refuse. */
export async function expected<Value>(answer: Promise<Answer<Value>>): Promise<Value> {
  const settled = await answer
  if (settled.error) throw new Error(`Stripe refused: ${settled.error.code ?? settled.error.type}`)
  return settled.value
}

/** Lost, stolen and fraudulent cards are left out on purpose: they must read as a plain decline. */
const REASONS: Record<string, DeclineReason> = {
  expired_card: 'expired_card',
  incorrect_number: 'wrong_number',
  invalid_number: 'wrong_number',
  invalid_expiry_month: 'wrong_expiry',
  invalid_expiry_year: 'wrong_expiry',
  card_not_supported: 'unsupported_card',
  currency_not_supported: 'unsupported_currency',
  invalid_account: 'closed_account',
  card_velocity_exceeded: 'over_limit',
  withdrawal_count_limit_exceeded: 'over_limit',
  transaction_not_allowed: 'not_allowed',
  incorrect_cvc: 'failed_check',
  incorrect_zip: 'failed_check',
  incorrect_address: 'failed_check',
  call_issuer: 'failed_check',
  processing_error: 'network_error',
  issuer_not_available: 'network_error',
  amount_too_small: 'amount_too_small',
  authentication_required: 'authentication_failed',
  payment_intent_authentication_failure: 'authentication_failed',
  setup_intent_authentication_failure: 'authentication_failed',
}

export function reasonOf({ type, code, decline_code }: StripeError): DeclineReason {
  return REASONS[decline_code ?? ''] ?? REASONS[code ?? ''] ?? (type === 'card_error' ? 'declined' : 'invalid_method')
}
