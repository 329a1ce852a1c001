import assert from 'node:assert/strict'
import { eq, sql } from 'drizzle-orm'
import { MILLI } from '#model/stars'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { fail, ok, type Result } from '#platform/result'
import { drawFrom, findEntry, openBook, openLots, writeEntry, writeOffLapsed } from './book.js'
import { starLots } from './tables.js'

interface Spend {
  /** Names its cause. A repeat spends nothing. */
  id: string
  memberId: string
  stars: number
  reason: string
  orderId?: string
  kind?: 'redeemed' | 'adjusted'
}

/** Oldest first. */
export async function spendStars(
  deps: Deps,
  tx: Tx,
  { memberId, stars, kind = 'redeemed', ...spend }: Spend,
): Promise<Result<undefined, { code: 'NOT_ENOUGH_STARS' }>> {
  assert(Number.isSafeInteger(stars) && stars > 0, `${spend.id} is not a whole number of Stars`)
  const book = await openBook(deps, tx, memberId)
  if (await findEntry(tx, spend.id)) return ok()
  const milliStars = stars * MILLI
  if (book.balanceMilli < milliStars) return fail({ code: 'NOT_ENOUGH_STARS' })

  const draws = await drawFrom(book, await openLots(tx, memberId), milliStars)
  await writeEntry(book, { ...spend, kind, milliStars: -milliStars, draws })
  return ok()
}

/** Undoes a spend, once. The Stars go back to their lots, so that ordering and cancelling can't prolong them. */
export async function returnStars(deps: Deps, tx: Tx, memberId: string, spendId: string): Promise<void> {
  const book = await openBook(deps, tx, memberId)
  const id = `returned:${spendId}`
  const spent = await findEntry(tx, spendId)
  if (!spent || (await findEntry(tx, id))) return

  let debtMilli = Math.max(0, -book.balanceMilli)
  for (const { lotId, milliStars } of spent.draws) {
    const repaid = Math.min(debtMilli, milliStars)
    debtMilli -= repaid
    await tx
      .update(starLots)
      .set({ leftMilli: sql`${starLots.leftMilli} + ${milliStars - repaid}` })
      .where(eq(starLots.id, lotId))
  }
  const { reason, orderId, milliStars } = spent
  await writeEntry(book, { id, kind: 'returned', milliStars: -milliStars, reason, orderId })
  await writeOffLapsed(book)
}
