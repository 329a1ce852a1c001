import { and, eq, lte } from 'drizzle-orm'
import type { OAuthClient } from '#model/oauth'
import { SECOND } from '#platform/clock'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { sha256 } from '#platform/ids'
import { fail, ok, type Result } from '#platform/result'
import { grants, tokens } from './tables.js'
import { findToken, LIFETIME_MS, mint, scopesWithin, type Token } from './tokens.js'

type CodeExchange = { kind: 'code'; token: string; redirectUri?: string; codeVerifier?: string }
export type Exchange = CodeExchange | { kind: 'refresh'; token: string; scope?: string }

/** RFC 6749's answer. */
interface Issued {
  access_token: string
  token_type: 'Bearer'
  expires_in: number
  refresh_token: string
  scope: string
}

type Refused = { code: 'invalid_grant' | 'invalid_scope' }

/** A code or a refresh token works once. A second use means that it was stolen, and ends all that came of it. */
export async function exchangeToken(
  deps: Deps,
  client: OAuthClient,
  exchange: Exchange,
): Promise<Result<Issued, Refused>> {
  // Wrapped, since a refusal must not roll back the revocation that it made.
  const { outcome } = await deps.db.tx(async (tx) => ({ outcome: await spendToken(deps, tx, client, exchange) }))
  return outcome
}

/** RFC 7009. An unknown token, or another client's, is ignored. */
export function revokeToken(deps: Deps, client: OAuthClient, text: string): Promise<void> {
  return deps.db.tx(async (tx) => {
    const token = await lockOwnToken(deps, tx, client, text)
    if (token?.kind === 'access') await tx.delete(tokens).where(eq(tokens.tokenHash, token.tokenHash))
    else if (token) await endFamily(tx, token)
  })
}

async function spendToken(
  deps: Deps,
  tx: Tx,
  client: OAuthClient,
  exchange: Exchange,
): Promise<Result<Issued, Refused>> {
  const token = await lockOwnToken(deps, tx, client, exchange.token)
  if (token?.kind !== exchange.kind) return fail({ code: 'invalid_grant' })
  if (token.isSpent || (exchange.kind === 'code' && !matchesBinding(token, exchange))) {
    await endFamily(tx, token)
    return fail({ code: 'invalid_grant' })
  }
  const scopes = exchange.kind === 'refresh' ? scopesWithin(exchange.scope, token.scopes) : token.scopes
  if (!scopes) return fail({ code: 'invalid_scope' })

  const { grantId, familyId } = token
  const now = deps.clock.now()
  await tx.delete(tokens).where(and(eq(tokens.grantId, grantId), lte(tokens.expiresAt, now)))
  await tx
    .update(tokens)
    .set({ isSpent: true, expiresAt: now + LIFETIME_MS.refresh })
    .where(eq(tokens.tokenHash, token.tokenHash))
  return ok({
    access_token: await mint(deps, tx, 'access', { grantId, familyId, scopes }),
    token_type: 'Bearer',
    expires_in: LIFETIME_MS.access / SECOND,
    refresh_token: await mint(deps, tx, 'refresh', { grantId, familyId, scopes: token.scopes }),
    scope: scopes.join(' '),
  })
}

/** A verifier without a challenge is refused too: someone may have stripped the challenge from the request. */
function matchesBinding({ binding }: Token, { redirectUri, codeVerifier }: CodeExchange): boolean {
  if (binding?.redirectUri && binding.redirectUri !== redirectUri) return false
  if (codeVerifier === undefined) return !binding?.codeChallenge
  return /^[\w.~-]{43,128}$/.test(codeVerifier) && sha256(codeVerifier) === binding?.codeChallenge
}

async function lockOwnToken(deps: Deps, tx: Tx, { clientId }: OAuthClient, text: string): Promise<Token | undefined> {
  const seen = await findToken(deps, tx, text)
  if (seen?.clientId !== clientId) return undefined
  await tx.update(grants).set({ clientId }).where(eq(grants.id, seen.token.grantId))
  return (await findToken(deps, tx, text))?.token
}

async function endFamily(tx: Tx, { grantId, familyId }: Token): Promise<void> {
  await tx.delete(tokens).where(and(eq(tokens.grantId, grantId), eq(tokens.familyId, familyId)))
}
