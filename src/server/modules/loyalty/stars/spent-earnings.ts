import { and, eq, gt } from 'drizzle-orm'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { openBook } from './book.js'
import { starEntries } from './tables.js'
import { milliStarsWithheldFrom } from './withhold-stars.js'

/**
 * Runs `undo`, which takes back what an order earned, and says whether the member had already used any of it.
 * A debt that the order's Stars only covered for a while is not a use.
 */
export async function hadSpentEarnings(
  deps: Deps,
  tx: Tx,
  { memberId, orderId }: { memberId: string; orderId: string },
  undo: () => Promise<unknown>,
): Promise<boolean> {
  const { balanceMilli } = await openBook(deps, tx, memberId)
  const withheldMilli = await milliStarsWithheldFrom(tx, memberId)
  await undo()
  // Stars that a dispute withheld were still the member's to win back, until now.
  const before = balanceMilli + withheldMilli - (await milliStarsWithheldFrom(tx, memberId))
  const { balanceMilli: after } = await openBook(deps, tx, memberId)
  if (after >= Math.min(0, before)) return false

  const ofMember = eq(starEntries.memberId, memberId)
  const [first] = await tx
    .select()
    .from(starEntries)
    .where(and(ofMember, eq(starEntries.orderId, orderId)))
    .orderBy(starEntries.sequence)
    .limit(1)
  if (!first || after < first.balanceMilli - first.milliStars) return true

  const isLaterReward = and(ofMember, gt(starEntries.sequence, first.sequence), eq(starEntries.kind, 'redeemed'))
  return Boolean(await tx.select({ id: starEntries.id }).from(starEntries).where(isLaterReward).limit(1).get())
}
