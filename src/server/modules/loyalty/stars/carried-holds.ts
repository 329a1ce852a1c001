// A debt of Stars outlives its account. As far as a dispute caused it, winning that dispute must still undo it.
import { and, eq, like, sql } from 'drizzle-orm'
import { forgiveStarDebt, lockMember, type StarDebt } from '#modules/identity'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { newId } from '#platform/ids'
import { openBook } from './book.js'
import { grantStars } from './grant-stars.js'
import { carriedHolds, starHolds, starLots } from './tables.js'

/** A refund's holds are final, so they needn't be remembered. */
const canBeWon = like(starHolds.causeId, 'dispute:%')

/** For an account that is being deleted. Returns what it owed, if only 0. */
export async function carryDebt(deps: Deps, tx: Tx, memberId: string): Promise<StarDebt> {
  const { balanceMilli } = await openBook(deps, tx, memberId)
  const debt = { id: newId('debt'), milliStars: Math.max(0, -balanceMilli) }
  const inherited = await tx.delete(carriedHolds).where(eq(carriedHolds.heirId, memberId)).returning()
  // Without a debt, Stars that came back would only have gone with the account.
  if (debt.milliStars === 0) return debt

  const { causeId, lotId, milliStars } = starHolds
  const own = await tx
    .select({ causeId, lotId, milliStars, lotMilli: starLots.milliStars, orderId: starLots.orderId })
    .from(starHolds)
    .innerJoin(starLots, eq(starLots.id, lotId))
    .where(and(eq(starLots.memberId, memberId), canBeWon))
  const earlier = inherited.map((hold) => ({ ...hold, milliStars: Math.min(hold.milliStars, hold.debtMilli) }))
  for (const hold of [...own, ...earlier])
    await tx.insert(carriedHolds).values({ ...hold, debtId: debt.id, debtMilli: debt.milliStars, heirId: null })
  return debt
}

/** A refunded sale has lost its Stars for good, however its dispute ends. */
export async function forfeitCarried(
  tx: Tx,
  orderId: string,
  getRefunded: (lotMilli: number) => number,
): Promise<void> {
  for (const hold of await tx.select().from(carriedHolds).where(eq(carriedHolds.orderId, orderId))) {
    const milliStars = Math.min(hold.milliStars, hold.lotMilli - getRefunded(hold.lotMilli))
    await tx.update(carriedHolds).set({ milliStars }).where(isHold(hold))
  }
}

/** Once `causeId` is won. The debt shrinks where it waits, or else whoever inherited it gets the Stars. */
export async function restoreCarriedStars(deps: Deps, tx: Tx, causeId: string): Promise<void> {
  for (const hold of await tx.select().from(carriedHolds).where(eq(carriedHolds.causeId, causeId)))
    await restore(deps, tx, hold)
}

type CarriedHold = typeof carriedHolds.$inferSelect

const isHold = ({ causeId, lotId }: CarriedHold) =>
  and(eq(carriedHolds.causeId, causeId), eq(carriedHolds.lotId, lotId))

async function restore(deps: Deps, tx: Tx, seen: CarriedHold): Promise<void> {
  if (seen.heirId) await lockMember(tx, seen.heirId)
  const [hold] = await tx.update(carriedHolds).set({ lotId: seen.lotId }).where(isHold(seen)).returning()
  if (!hold) return
  if (hold.heirId !== seen.heirId) return restore(deps, tx, hold)

  const { debtId, heirId: memberId } = hold
  const milliStars = Math.min(hold.milliStars, hold.debtMilli)
  await tx.delete(carriedHolds).where(isHold(hold))
  await tx
    .update(carriedHolds)
    .set({ debtMilli: sql`${carriedHolds.debtMilli} - ${milliStars}` })
    .where(eq(carriedHolds.debtId, debtId))
  if (memberId) await grantStars(deps, tx, { id: newId('dispute'), memberId, kind: 'restored', milliStars, reason: '' })
  else await forgiveStarDebt(tx, { id: debtId, milliStars })
}
