import { and, eq, gt } from 'drizzle-orm'
import { DAY, HOUR } from '#platform/clock'
import type { Reader, Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { newToken, sha256 } from '#platform/ids'
import { type Addressee, queueAccountEmail } from './account-emails.js'
import { memberTokens, spentNonces } from './tables.js'

type Purpose = typeof memberTokens.$inferSelect.purpose

const LIFETIMES_MS = { 'confirm-email': 7 * DAY, 'reset-password': HOUR, invitation: 14 * DAY }

/** Earlier tokens stay good, or a stranger who kept asking could void the link that the member is about to open. */
export async function emailLink(deps: Deps, tx: Tx, to: Addressee, kind: keyof typeof LIFETIMES_MS): Promise<void> {
  const token = newToken()
  const purpose = kind === 'invitation' ? 'reset-password' : kind
  const expiresAt = deps.clock.now() + LIFETIMES_MS[kind]
  await tx.insert(memberTokens).values({ tokenHash: sha256(token), memberId: to.id, purpose, expiresAt })
  await queueAccountEmail(deps, tx, to, { kind, token })
}

/** The id of the member whose live token this is. */
export async function findTokenHolder(
  deps: Deps,
  reader: Reader,
  token: string,
  purpose: Purpose,
): Promise<string | undefined> {
  const { tokenHash, expiresAt } = memberTokens
  const isLive = and(eq(tokenHash, sha256(token)), eq(memberTokens.purpose, purpose), gt(expiresAt, deps.clock.now()))
  return (await reader.select().from(memberTokens).where(isLive).get())?.memberId
}

export async function voidTokens(tx: Tx, memberId: string, purpose?: Purpose): Promise<void> {
  await tx
    .delete(memberTokens)
    .where(and(eq(memberTokens.memberId, memberId), purpose && eq(memberTokens.purpose, purpose)))
}

/** True the first time only, however many requests race. `expiresAt` is real time. */
export async function spendNonce(tx: Tx, nonce: string, expiresAt: number): Promise<boolean> {
  const spent = await tx
    .insert(spentNonces)
    .values({ nonceHash: sha256(nonce), expiresAt })
    .onConflictDoNothing()
    .returning()
  return spent.length > 0
}
