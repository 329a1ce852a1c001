import { z } from 'zod'
import { MINUTE, SECOND } from '../../../clock.js'
import { sha256 } from '../../../ids.js'
import {
  type Answered,
  exchange,
  formWithBasicAuth,
  isAboutKeys,
  type Message,
  type WatchedEndpoint,
} from '../../exchange.js'
import type { ProviderWatch } from '../../watch.js'

/** Statuses that say for certain that nothing was done. After any other failure a job asks again. */
const REFUSALS = [400, 401, 403, 404, 422]

const SIGN_IN = { method: 'POST', path: '/v1/oauth2/token', body: 'grant_type=client_credentials' } as const

const grant = z.object({ access_token: z.string(), expires_in: z.number() })
const failure = z
  .object({ name: z.string(), error: z.string(), details: z.array(z.object({ issue: z.string() })) })
  .partial()

export interface Refusal {
  issue: string
  status: number
}

type Answer<Value> = Answered<Value, Refusal>

/** A `body` that is a string is sent as it is. */
type Call = Pick<Message, 'method' | 'path'> & { body?: object | string; key?: string }

export interface PayPalClient {
  watch: ProviderWatch
  /** Throws when the outcome is unknown. */
  ask<Value>(schema: z.ZodType<Value>, call: Call): Promise<Answer<Value>>
  /** For a call that PayPal has no reason to refuse. */
  expect<Value>(schema: z.ZodType<Value>, call: Call): Promise<Value>
  /** The same, but undefined for what PayPal doesn't have. */
  find<Value>(schema: z.ZodType<Value>, call: Call): Promise<Value | undefined>
}

export const describe = ({ status, issue }: Refusal): string => `${status} ${issue}`

export interface Credentials {
  clientId: string
  clientSecret: string
}

export function createPayPalClient(config: WatchedEndpoint & Credentials): PayPalClient {
  const { watch } = config
  let access = { token: '', until: 0 }

  /** A sign-in that fails is the call's answer. */
  async function send({ method, path, body, key }: Call): ReturnType<typeof exchange> {
    if (Date.now() >= access.until) {
      const answer = await exchange(config, {
        ...SIGN_IN,
        headers: formWithBasicAuth(config.clientId, config.clientSecret),
      })
      if (answer.status !== 200) return { ...answer, status: answer.status < 429 ? 401 : answer.status }
      const { access_token, expires_in } = grant.parse(answer.json)
      access = { token: access_token, until: Date.now() + expires_in * SECOND - MINUTE }
    }
    const headers = {
      authorization: `Bearer ${access.token}`,
      'content-type': 'application/json',
      prefer: 'return=representation',
      'paypal-request-id': key && sha256(key),
    }
    return exchange(config, { method, path, headers, body: typeof body === 'object' ? JSON.stringify(body) : body })
  }

  async function ask<Value>(schema: z.ZodType<Value>, call: Call): Promise<Answer<Value>> {
    let answer = await send(call)
    if (answer.status === 401) {
      access.until = 0
      answer = await send(call)
    }
    const { status, json } = answer
    if (status < 300) return { value: schema.parse(json) }

    const said = failure.safeParse(json).data
    const issue = said?.details?.[0]?.issue ?? said?.name ?? said?.error
    if (issue && REFUSALS.includes(status)) return { refusal: { issue, status } }
    throw new Error(`PayPal answered ${status} ${issue ?? ''}`)
  }

  async function giveUp(refusal: Refusal, { path }: Call): Promise<never> {
    // The path's first parts name the permission that the app lacks.
    const cause = `${describe(refusal)}${refusal.status === 403 ? ` at ${path.split(/[/?]/, 4).join('/')}` : ''}`
    if (isAboutKeys(refusal)) await watch.refused(cause)
    throw new Error(`PayPal answered ${cause}`)
  }

  return {
    watch,
    ask,
    async expect(schema, call) {
      const answer = await ask(schema, call)
      return answer.refusal ? giveUp(answer.refusal, call) : answer.value
    },
    async find(schema, call) {
      const { value, refusal } = await ask(schema, call)
      return refusal && refusal.status !== 404 ? giveUp(refusal, call) : value
    },
  }
}
