import { eq } from 'drizzle-orm'
import type { StarDebt } from '#modules/identity'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { newId } from '#platform/ids'
import { openBook } from './book.js'
import { carryHolds } from './carried-holds.js'
import { starEntries, starLots } from './tables.js'

/** For a closed account. Stars are not money, so nothing is kept for the books. Returns what it owed, if only 0. */
export async function forgetStars(deps: Deps, tx: Tx, memberId: string): Promise<StarDebt> {
  const { balanceMilli } = await openBook(deps, tx, memberId)
  const debt = { id: newId('debt'), milliStars: Math.max(0, -balanceMilli) }
  await carryHolds(tx, memberId, debt)
  await tx.delete(starLots).where(eq(starLots.memberId, memberId))
  await tx.delete(starEntries).where(eq(starEntries.memberId, memberId))
  return debt
}
