import { and, eq, gt, gte, lte } from 'drizzle-orm'
import { sum } from '#model/money'
import { HOTEL } from '#model/partners'
import { MILLI } from '#model/stars'
import type { HistoryEntry } from '#modules/identity'
import type { Settings } from '#modules/settings'
import { HOUR } from '#platform/clock'
import { type Reader, total } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { fail, ok, type Result } from '#platform/result'
import { findLinkBySubject, type Link } from './links.js'
import { partnerPurchases, partnerStays } from './tables.js'

interface Stay {
  id: string
  subject: string
  checkInAt: number
  checkOutAt: number
}

/** A stay that is reported again replaces itself, which is how one is extended or cut short. */
export function saveStay(
  deps: Deps,
  { id, subject, ...times }: Stay,
): Promise<Result<undefined, { code: 'PARTNER_NOT_LINKED' }>> {
  return deps.db.tx(async (tx) => {
    const link = await findLinkBySubject(tx, HOTEL, subject)
    if (!link) return fail({ code: 'PARTNER_NOT_LINKED' })
    const set = { memberId: link.memberId, ...times }
    await tx
      .insert(partnerStays)
      .values({ id, ...set })
      .onConflictDoUpdate({ target: partnerStays.id, set })
    return ok()
  })
}

export async function cancelStay(deps: Deps, id: string): Promise<void> {
  await deps.db.tx((tx) => tx.delete(partnerStays).where(eq(partnerStays.id, id)))
}

/** In milli-Stars: what is left of the year's cap during a stay that qualifies, and otherwise 0. */
export async function stayBonusLeft(
  reader: Reader,
  settings: Settings,
  link: Link,
  history: HistoryEntry[],
  now: number,
): Promise<number> {
  const qualifies = and(
    eq(partnerStays.memberId, link.memberId),
    gte(partnerStays.checkInAt, link.linkedAt + settings.stayLinkedHours * HOUR),
    lte(partnerStays.checkInAt, now),
    gt(partnerStays.checkOutAt, now),
  )
  if (!(await reader.select().from(partnerStays).where(qualifies).limit(1).get())) return 0

  const yearStart = latestAnniversary(settings.partnerYearStart, now)
  const inherited = history.filter(({ kind, at }) => kind === 'stay-bonus' && at >= yearStart)
  const thisYear = await reader
    .select({ milliStars: total(partnerPurchases.bonusMilliStars) })
    .from(partnerPurchases)
    .where(
      and(
        eq(partnerPurchases.memberId, link.memberId),
        eq(partnerPurchases.program, HOTEL),
        gte(partnerPurchases.paidAt, yearStart),
      ),
    )
    .get()
  const usedMilli = (thisYear?.milliStars ?? 0) + sum(inherited.map(({ milliStars }) => milliStars))
  return Math.max(0, settings.stayBonusYearlyCap * MILLI - usedMilli)
}

function latestAnniversary(date: string, now: number): number {
  const year = new Date(now).getUTCFullYear()
  const inYear = (each: number): number => new Date(date).setUTCFullYear(each)
  return inYear(year) <= now ? inYear(year) : inYear(year - 1)
}
