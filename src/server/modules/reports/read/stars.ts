import { and, gt, isNull, or, sql } from 'drizzle-orm'
import { sum } from '#model/money'
import { starLots } from '#modules/loyalty/stars/tables'
import { DAY } from '#platform/clock'
import { total } from '#platform/database/index'
import type { ReadReport } from './read-sums.js'

/** As the index has it. */
const isOpen = sql`left_milli > 0`

/** Those that can be spent now, by the date on which they expire. The key of those that never do is empty. */
export const starsOutstanding: ReadReport = async ({ db, clock }) => {
  const { expiresAt, leftMilli } = starLots
  const found = await db.readAside
    .select({ expiresAt, milli: total(leftMilli) })
    .from(starLots)
    .where(and(isOpen, or(gt(expiresAt, clock.now()), isNull(expiresAt))))
    .groupBy(expiresAt)
    .orderBy(isNull(expiresAt), expiresAt)

  const milliBy = new Map<string, number>()
  for (const { expiresAt: time, milli } of found) {
    // They expire at a local midnight, and noon after it has the same date in UTC.
    const key = time ? new Date(time + DAY / 2).toISOString().slice(0, 10) : ''
    milliBy.set(key, (milliBy.get(key) ?? 0) + milli)
  }

  return {
    rows: [...milliBy].map(([key, milli]) => ({ key, values: { stars: milli / 1000 } })),
    totals: { stars: sum([...milliBy.values()]) / 1000 },
  }
}
