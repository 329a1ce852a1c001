import { and, eq, gt } from 'drizzle-orm'
import type { Scope } from '#model/oauth'
import { DAY, HOUR, MINUTE } from '#platform/clock'
import type { Reader, Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { newToken, sha256 } from '#platform/ids'
import { clients, grants, tokens } from './tables.js'

export const LIFETIME_MS = { code: MINUTE, access: HOUR, refresh: 90 * DAY }

export type Token = typeof tokens.$inferSelect

export async function mint(
  deps: Deps,
  tx: Tx,
  kind: Token['kind'],
  contents: Pick<Token, 'grantId' | 'familyId' | 'scopes'> & Partial<Pick<Token, 'binding'>>,
): Promise<string> {
  const token = newToken()
  const expiresAt = deps.clock.now() + LIFETIME_MS[kind]
  await tx.insert(tokens).values({ ...contents, tokenHash: sha256(token), kind, isSpent: false, expiresAt })
  return token
}

export function findToken(deps: Deps, reader: Reader, token: string) {
  return reader
    .select({ token: tokens, clientId: grants.clientId, memberId: grants.memberId, clientScopes: clients.scopes })
    .from(tokens)
    .innerJoin(grants, eq(grants.id, tokens.grantId))
    .innerJoin(clients, eq(clients.clientId, grants.clientId))
    .where(and(eq(tokens.tokenHash, sha256(token)), gt(tokens.expiresAt, deps.clock.now())))
    .get()
}

/** Whose account an access token opens, and how much of it. A scope that the operator has since withdrawn is gone. */
export async function findBearer(
  deps: Deps,
  accessToken: string,
): Promise<{ memberId: string; scopes: Scope[] } | undefined> {
  const found = await findToken(deps, deps.db.read, accessToken)
  if (found?.token.kind !== 'access') return undefined
  return { memberId: found.memberId, scopes: found.token.scopes.filter((scope) => found.clientScopes.includes(scope)) }
}

/** The scopes asked for, or all that are allowed if none is named. Undefined if any isn't allowed. */
export function scopesWithin(asked: string | undefined, allowed: Scope[]): Scope[] | undefined {
  const names = new Set(asked?.split(' ').filter(Boolean))
  const scopes = allowed.filter((scope) => names.size === 0 || names.has(scope))
  return scopes.length >= names.size ? scopes : undefined
}
