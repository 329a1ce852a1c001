import { and, eq, gte } from 'drizzle-orm'
import { z } from 'zod'
import { HOTEL } from '#model/partners'
import { lockMember, readAddressHistory } from '#modules/identity'
import { readSettings, type Settings } from '#modules/settings'
import { DAY } from '#platform/clock'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { enqueue, jobType } from '#platform/jobs/queue'
import { tellPartner } from './events.js'
import { findLink } from './links.js'
import { partnerPurchases } from './tables.js'

const review = z.object({ memberId: z.string(), week: z.string() })
export const reviewWeekJob = jobType('partners.review-week', review)

/** The first day of the partner week that the store's own date falls in. */
export function partnerWeekAt(settings: Settings, now: number, timeZone: string): string | undefined {
  const today = Date.parse(`${new Date(now).toLocaleDateString('en-US', { timeZone })} UTC`)
  return settings.partnerWeekStarts.find((start) => today >= Date.parse(start) && today < Date.parse(start) + 7 * DAY)
}

/** A day later, so that an order which is cancelled straight away earns nothing. */
export function scheduleWeekReview(deps: Deps, tx: Tx, memberId: string, week: string): Promise<void> {
  return enqueue(deps, tx, reviewWeekJob, { memberId, week }, { runAt: deps.clock.now() + DAY })
}

export function reviewWeek(deps: Deps, { memberId, week }: z.output<typeof review>): Promise<void> {
  return deps.db.tx(async (tx) => {
    const history = await readAddressHistory(deps, tx, await lockMember(tx, memberId))
    if (history.some(({ kind, subject }) => kind === 'partner-week' && subject === week)) return

    const settings = await readSettings(deps, tx)
    const link = await findLink(tx, memberId, HOTEL)
    const isLargeEnough = gte(partnerPurchases.eligibleCents, Math.max(1, settings.partnerWeekLeastCents))
    const qualifying = await tx
      .select({ orderId: partnerPurchases.orderId })
      .from(partnerPurchases)
      .where(and(eq(partnerPurchases.memberId, memberId), eq(partnerPurchases.week, week), isLargeEnough))
    if (!link || qualifying.length < settings.partnerWeekPurchases) return
    await tellPartner(deps, tx, link, week, { type: 'points', points: settings.partnerWeekPoints, week })
  })
}
