// A loyalty partner: an OAuth 2 authorization server, and an address that takes our events.
import { z } from 'zod'
import type { ConnectionDetails } from '#model/partners'
import { sha256 } from '../ids.js'
import { exchange, type Message } from './exchange.js'

const TIMEOUT_MS = 10_000

export interface PartnerConnection extends ConnectionDetails {
  clientSecret: string
}

interface Attempt {
  redirectUri: string
  verifier: string
}

const tokenAnswer = z.object({ access_token: z.string().min(1).max(8000) })
const userinfoAnswer = z.object({ sub: z.string().regex(/^\P{Cc}{1,200}$/u) })

export function authorizationUrl(connection: PartnerConnection, state: string, attempt: Attempt): string {
  const url = new URL(connection.authorizeUrl)
  const query = {
    response_type: 'code',
    client_id: connection.clientId,
    redirect_uri: attempt.redirectUri,
    state,
    code_challenge: sha256(attempt.verifier),
    code_challenge_method: 'S256',
  }
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value)
  return url.href
}

/** The member's id at the partner. The token has no other use, so it isn't kept. Throws if the partner refuses. */
export async function subjectForCode(connection: PartnerConnection, code: string, attempt: Attempt): Promise<string> {
  const { redirectUri, verifier } = attempt
  const form = { grant_type: 'authorization_code', code, redirect_uri: redirectUri, code_verifier: verifier }
  const headers = { authorization: basicCredentials(connection), 'content-type': 'application/x-www-form-urlencoded' }
  const token = await call(connection.tokenUrl, { method: 'POST', headers, body: new URLSearchParams(form).toString() })
  const authorization = `Bearer ${tokenAnswer.parse(token).access_token}`
  return userinfoAnswer.parse(await call(connection.userinfoUrl, { method: 'GET', headers: { authorization } })).sub
}

export async function postEvent(connection: PartnerConnection, event: { id: string }): Promise<void> {
  const authorization = basicCredentials(connection)
  const headers = { authorization, 'content-type': 'application/json', 'idempotency-key': event.id }
  await call(connection.eventsUrl, { method: 'POST', headers, body: JSON.stringify(event) })
}

/** RFC 6749 has each part form-encoded first. */
export function basicCredentials({ clientId, clientSecret }: PartnerConnection): string {
  return `Basic ${btoa(`${encodeURIComponent(clientId)}:${encodeURIComponent(clientSecret)}`)}`
}

async function call(url: string, message: Omit<Message, 'path'>): Promise<unknown> {
  const { status, json } = await exchange({ apiUrl: url, timeoutMs: TIMEOUT_MS }, { ...message, path: url })
  if (status >= 300) throw new Error(`The partner answered ${status} at ${new URL(url).pathname}`)
  return json
}
