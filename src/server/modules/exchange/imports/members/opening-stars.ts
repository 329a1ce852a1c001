import { and, eq, gt, isNull } from 'drizzle-orm'
import { lockMember } from '#modules/identity'
import { grantStars } from '#modules/loyalty'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { importedMembers } from '../tables.js'

export const hashAddress = (deps: Deps, email: string): string => deps.secrets.sign('imported-member', email)

/** Gives a member the Stars that wait for their address, if it is confirmed. A repeat gives nothing. */
export async function grantOpeningStars(deps: Deps, tx: Tx, memberId: string): Promise<void> {
  const { email, emailConfirmed } = await lockMember(tx, memberId)
  if (!emailConfirmed) return
  const { addressHash, grantedAt, openingMilliStars } = importedMembers
  const [waiting] = await tx
    .update(importedMembers)
    .set({ grantedAt: deps.clock.now() })
    .where(and(eq(addressHash, hashAddress(deps, email)), isNull(grantedAt), gt(openingMilliStars, 0)))
    .returning()
  if (!waiting) return
  const grant = { id: `opening:${waiting.addressHash}`, memberId, milliStars: waiting.openingMilliStars }
  await grantStars(deps, tx, { ...grant, reason: 'Opening balance' })
}

/** Null unless an import brought this address. Until it is confirmed, these Stars are on no statement. */
export async function exportOpeningStars(deps: Deps, email: string): Promise<object | null> {
  const { addressHash, openingMilliStars: milliStars, grantedAt } = importedMembers
  const isTheirs = eq(addressHash, hashAddress(deps, email))
  return (await deps.db.read.select({ milliStars, grantedAt }).from(importedMembers).where(isTheirs).get()) ?? null
}
