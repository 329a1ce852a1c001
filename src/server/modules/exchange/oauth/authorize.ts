import assert from 'node:assert/strict'
import { and, eq } from 'drizzle-orm'
import { z } from 'zod'
import type { OAuthClient, Scope } from '#model/oauth'
import { isSessionOpen, lockMember, type MemberSession, queueAccountEmail } from '#modules/identity'
import type { Reader } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { newId } from '#platform/ids'
import { fail, ok, type Result } from '#platform/result'
import { findClient } from './clients.js'
import { grants } from './tables.js'
import { mint, scopesWithin } from './tokens.js'

// A repeated parameter arrives as a list, and is refused.
const value = z
  .string()
  .max(2000)
  .nullish()
  .transform((given) => given || undefined)

/** An empty one counts as left out. */
export const authorizationParams = z.object({
  clientId: value,
  responseType: value,
  redirectUri: value,
  requestRedirectUri: value,
  scope: value,
  state: value,
  codeChallenge: value,
  codeChallengeMethod: value,
})
type AuthorizationParams = z.output<typeof authorizationParams>

export interface Authorization extends Pick<AuthorizationParams, 'state' | 'codeChallenge'> {
  client: OAuthClient
  scopes: Scope[]
  /** Where the answer goes. */
  target: string
  /** As it was asked for, which the code's exchange must repeat. */
  redirectUri?: string
}

/** With a bad client or address, nobody is redirected anywhere. Any other fault is told to the client. */
type Invalid = { code: 'AUTHORIZATION_INCOMPLETE' } | { code: 'AUTHORIZATION_REFUSED'; redirectUri: string }

export async function checkAuthorization(
  deps: Deps,
  params: AuthorizationParams,
): Promise<Result<Authorization, Invalid>> {
  const { clientId, responseType, redirectUri = params.requestRedirectUri, state, codeChallenge } = params
  const client = clientId ? await findClient(deps.db.read, clientId) : undefined
  const target = redirectUri ?? (client?.redirectUris.length === 1 ? client.redirectUris[0] : undefined)
  if (!responseType || !target || !client?.redirectUris.includes(target))
    return fail({ code: 'AUTHORIZATION_INCOMPLETE' })

  const refuse = (error: string) =>
    fail({ code: 'AUTHORIZATION_REFUSED', redirectUri: answerAt(deps, { target, state }, { error }) })
  if (responseType !== 'code') return refuse('unsupported_response_type')
  const isS256 = params.codeChallengeMethod === 'S256' && /^[\w-]{43}$/.test(codeChallenge ?? '')
  if (!isS256 && (codeChallenge || !client.isConfidential)) return refuse('invalid_request')
  const scopes = scopesWithin(params.scope, client.scopes)
  return scopes ? ok({ client, scopes, target, redirectUri, state, codeChallenge }) : refuse('invalid_scope')
}

/** A public client can't prove that it is the one the member agreed to, so its consent is asked for every time. */
export async function hasConsent(
  reader: Reader,
  memberId: string,
  { client, scopes }: Authorization,
): Promise<boolean> {
  const granted = await grantedScopes(reader, memberId, client.clientId)
  return client.isConfidential && scopes.every((scope) => granted.includes(scope))
}

/** Records the consent, tells the member of it if it is new, and returns the client's address with a code on it. */
export function grantAccess(deps: Deps, session: MemberSession, authorization: Authorization): Promise<string> {
  const { memberId } = session
  const { client, scopes, redirectUri, codeChallenge } = authorization
  const { clientId } = client

  return deps.db.tx(async (tx) => {
    const account = await lockMember(tx, memberId)
    if (!(await isSessionOpen(tx, session.id))) return denyAccess(deps, authorization)
    if (!(await hasConsent(tx, memberId, authorization)))
      await queueAccountEmail(deps, tx, account, { kind: 'app-connected', appName: client.name, scopes })

    const all = [...new Set([...(await grantedScopes(tx, memberId, clientId)), ...scopes])]
    const [grant] = await tx
      .insert(grants)
      .values({ id: newId('grant'), memberId, clientId, scopes: all, connectedAt: deps.clock.now() })
      .onConflictDoUpdate({ target: [grants.memberId, grants.clientId], set: { scopes: all } })
      .returning()
    assert(grant, 'The grant was not written')
    const binding = { redirectUri, codeChallenge }
    const code = await mint(deps, tx, 'code', { grantId: grant.id, familyId: newId('fam'), scopes, binding })
    return answerAt(deps, authorization, { code })
  })
}

export function denyAccess(deps: Deps, authorization: Authorization): string {
  return answerAt(deps, authorization, {
    error: authorization.client.standardErrors ? 'access_denied' : 'access-denied',
  })
}

async function grantedScopes(reader: Reader, memberId: string, clientId: string): Promise<Scope[]> {
  const isTheirs = and(eq(grants.memberId, memberId), eq(grants.clientId, clientId))
  return (await reader.select().from(grants).where(isTheirs).get())?.scopes ?? []
}

function answerAt(
  deps: Deps,
  { target, state }: Pick<Authorization, 'target' | 'state'>,
  answer: Record<string, string>,
): string {
  const url = new URL(target)
  for (const [name, value] of Object.entries({ ...answer, state, iss: deps.env.publicUrl })) {
    if (value !== undefined) url.searchParams.set(name, value)
  }
  return url.href
}
