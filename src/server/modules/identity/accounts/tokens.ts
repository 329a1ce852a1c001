import { and, eq, gt } from 'drizzle-orm'
import { DAY, HOUR } from '#platform/clock'
import type { Reader, Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { newToken, sha256 } from '#platform/ids'
import { memberTokens } from './tables.js'

type Purpose = typeof memberTokens.$inferSelect.purpose

const LIFETIMES_MS: Record<Purpose, number> = { 'confirm-email': 7 * DAY, 'reset-password': HOUR }

/** Earlier tokens stay good, or a stranger who kept asking could void the link that the member is about to open. */
export async function issueToken(
  deps: Deps,
  tx: Tx,
  memberId: string,
  purpose: Purpose,
  lifetimeMs = LIFETIMES_MS[purpose],
): Promise<string> {
  const token = newToken()
  const expiresAt = deps.clock.now() + lifetimeMs
  await tx.insert(memberTokens).values({ tokenHash: sha256(token), memberId, purpose, expiresAt })
  return token
}

/** The id of the member whose live token this is. */
export async function findTokenHolder(
  deps: Deps,
  reader: Reader,
  token: string,
  purpose: Purpose,
): Promise<string | undefined> {
  const { tokenHash, expiresAt } = memberTokens
  const found = await reader
    .select()
    .from(memberTokens)
    .where(and(eq(tokenHash, sha256(token)), eq(memberTokens.purpose, purpose), gt(expiresAt, deps.clock.now())))
    .get()
  return found?.memberId
}

export async function voidTokens(tx: Tx, memberId: string, purpose?: Purpose): Promise<void> {
  await tx
    .delete(memberTokens)
    .where(and(eq(memberTokens.memberId, memberId), purpose && eq(memberTokens.purpose, purpose)))
}
