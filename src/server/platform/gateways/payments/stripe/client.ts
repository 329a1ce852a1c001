import Stripe from 'stripe'
import { fetch } from 'undici'
import { sha256 } from '../../../ids.js'
import { type Answered, isAboutKeys, type WatchedEndpoint } from '../../exchange.js'
import type { ProviderWatch } from '../../watch.js'

/** Statuses that say for certain that nothing was done. After any other failure a job asks again. */
const REFUSALS = [400, 401, 402, 403, 404]

export interface Refusal {
  status?: number
  type?: string
  code?: string
  decline_code?: string
  param?: string
}

type Answer<Value> = Answered<Value, Refusal>

export interface StripeClient {
  sdk: Stripe
  watch: ProviderWatch
  /** Throws when the outcome is unknown. */
  ask<Value>(call: Promise<Value>): Promise<Answer<Value>>
  /** For a call that Stripe has no reason to refuse. */
  expect<Value>(call: Promise<Value>): Promise<Value>
}

export const CARDS_ONLY = { allowed_payment_method_types: ['card' as const] }

/** Sends the customer to a page of Stripe's for 3-D Secure, so that a saved card needs no script. */
export const redirectTo = (returnUrl: string) => ({ return_url: returnUrl, use_stripe_sdk: false })

/** Without one of ours, the package gives each call a random key. */
export const keyed = (key: string): Stripe.RequestOptions => ({ idempotencyKey: sha256(key) })

/** Stripe's own message is left out, since it can quote a key or a customer. */
export const describe = ({ status, type, code, decline_code, param }: Refusal): string =>
  [status, decline_code || code || type, param && `(${param})`].filter(Boolean).join(' ')

export function createStripeClient({ apiUrl, timeoutMs, watch }: WatchedEndpoint, secretKey: string): StripeClient {
  const { hostname, port, protocol } = new URL(apiUrl)
  const sdk = new Stripe(secretKey, {
    ...(protocol === 'http:' ? { protocol: 'http', port: port || 80 } : { port: port || 443 }),
    host: hostname,
    timeout: timeoutMs,
    httpClient: Stripe.createFetchHttpClient(fetch as typeof globalThis.fetch),
    // Our jobs repeat calls, and outlive the process.
    maxNetworkRetries: 0,
    telemetry: false,
  })

  async function ask<Value>(call: Promise<Value>): Promise<Answer<Value>> {
    try {
      return { value: await call }
    } catch (error) {
      if (!(error instanceof Stripe.errors.StripeError) || !error.statusCode) throw error
      const { statusCode: status, rawType: type, code, decline_code, param } = error
      const refusal = { status, type, code, decline_code, param }
      if (!REFUSALS.includes(status) || type === 'idempotency_error' || code === 'rate_limit')
        throw new Error(`Stripe answered ${describe(refusal)}`)
      return { refusal }
    }
  }

  async function expect<Value>(call: Promise<Value>): Promise<Value> {
    const answer = await ask(call)
    if (!answer.refusal) return answer.value
    if (isAboutKeys(answer.refusal)) await watch.refused(describe(answer.refusal))
    throw new Error(`Stripe answered ${describe(answer.refusal)}`)
  }

  return { sdk, watch, ask, expect }
}

/** Reads a list to its end. */
export function listAll<Item>({ expect }: StripeClient, list: AsyncIterable<Item>): AsyncIterable<Item> {
  const items = list[Symbol.asyncIterator]()
  return { [Symbol.asyncIterator]: () => ({ next: () => expect(items.next()) }) }
}
