import { setImmediate } from 'node:timers/promises'
import { and, eq, gt, isNull, type SQL, sql } from 'drizzle-orm'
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
  const nextAfter = async (time: number): Promise<number | null | undefined> => {
    const later = db.read
      .select({ expiresAt })
      .from(starLots)
      .where(and(isOpen, gt(expiresAt, time)))
    return (await later.orderBy(expiresAt).limit(1).get())?.expiresAt
  }

  const milliBy = new Map<string, number>()
  const add = async (key: string, which: SQL): Promise<void> => {
    const [left] = await db.read
      .select({ milli: total(leftMilli) })
      .from(starLots)
      .where(and(isOpen, which))
    if (left?.milli) milliBy.set(key, (milliBy.get(key) ?? 0) + left.milli)
    await setImmediate()
  }
  for (let time = await nextAfter(clock.now()); time; time = await nextAfter(time)) {
    // They expire at a local midnight, and noon after it has the same date in UTC.
    await add(new Date(time + DAY / 2).toISOString().slice(0, 10), eq(expiresAt, time))
  }
  await add('', isNull(expiresAt))

  return {
    rows: [...milliBy].map(([key, milli]) => ({ key, values: { stars: milli / 1000 } })),
    totals: { stars: sum([...milliBy.values()]) / 1000 },
  }
}
