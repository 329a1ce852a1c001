import { and, desc, eq, gt } from 'drizzle-orm'
import { type ExpiringStars, type StarEntry, wholeStars } from '#model/stars'
import { stores } from '#modules/stores/directory/tables'
import { DAY } from '#platform/clock'
import type { Reader } from '#platform/database/index'
import { type Given, prepared } from '#platform/database/prepared'
import type { Deps } from '#platform/deps'
import { hasLapsed, type Lot, leftIn, openLots } from './book.js'
import { starEntries } from './tables.js'

const WHOLE_STATEMENT = 100_000
const EXPIRED_SHOWN_MS = 183 * DAY

async function liveLots(deps: Deps, reader: Reader, memberId: string): Promise<Lot[]> {
  return (await openLots(reader, memberId)).filter((lot) => !hasLapsed(lot, deps.clock.now()))
}

/** In whole Stars. */
export async function starBalance(deps: Deps, reader: Reader, memberId: string): Promise<number> {
  return wholeStars(leftIn(await liveLots(deps, reader, memberId)))
}

/** By how many whole Stars the balance will fall on each date if none is spent, soonest first. */
export async function expiringStars(deps: Deps, reader: Reader, memberId: string): Promise<ExpiringStars[]> {
  const lots = await liveLots(deps, reader, memberId)
  const balanceAt = (time: number): number => wholeStars(leftIn(lots.filter((lot) => !hasLapsed(lot, time))))
  const times = lots.flatMap((lot) => lot.expiresAt ?? []).sort((a, b) => a - b)

  // Stores in different time zones reach the same date a few hours apart.
  const toDate = (time: number): string => new Date(time).toISOString().slice(0, 10)
  return [...new Set(times.map(toDate))]
    .map((date) => times.filter((time) => toDate(time) === date))
    .map(([expiresAt = 0, ...later]) => ({
      stars: balanceAt(expiresAt - 1) - balanceAt(later.at(-1) ?? expiresAt),
      expiresAt,
    }))
    .filter(({ stars }) => stars > 0)
}

const selectExpiries = prepared((reader: Reader, memberId: Given<string>, since: Given<number>) =>
  reader
    .select()
    .from(starEntries)
    .where(and(eq(starEntries.memberId, memberId), eq(starEntries.kind, 'expired'), gt(starEntries.createdAt, since)))
    .orderBy(desc(starEntries.sequence)),
)

/** By how many whole Stars the balance fell at each expiry of the last half year, latest first. */
export async function expiredStars(deps: Deps, reader: Reader, memberId: string): Promise<ExpiringStars[]> {
  return (await selectExpiries(reader, memberId, deps.clock.now() - EXPIRED_SHOWN_MS))
    .map(({ milliStars, balanceMilli, createdAt: expiresAt }) => ({
      stars: wholeStars(balanceMilli - milliStars) - wholeStars(balanceMilli),
      expiresAt,
    }))
    .filter(({ stars }) => stars > 0)
}

const selectStatement = prepared(
  (reader: Reader, memberId: Given<string>, limit: Given<number>, offset: Given<number>) => {
    const { id, kind, milliStars, balanceMilli, reason, orderId, createdAt } = starEntries
    return reader
      .select({
        id,
        kind,
        milliStars,
        balanceMilli,
        reason,
        orderId,
        createdAt,
        storeName: stores.name,
        timeZone: stores.timeZone,
      })
      .from(starEntries)
      .leftJoin(stores, eq(stores.storeNumber, starEntries.storeNumber))
      .where(eq(starEntries.memberId, memberId))
      .orderBy(desc(starEntries.sequence))
      .limit(limit)
      .offset(offset)
  },
)

/** Newest first. */
export async function starStatement(
  reader: Reader,
  memberId: string,
  { limit = WHOLE_STATEMENT, offset = 0 } = {},
): Promise<StarEntry[]> {
  const rows = await selectStatement(reader, memberId, limit, offset)
  return rows.map((row) => ({ ...row, timeZone: row.timeZone ?? 'UTC' }))
}
