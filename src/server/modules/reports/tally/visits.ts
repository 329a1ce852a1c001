import { and, inArray, sql } from 'drizzle-orm'
import { FUNNEL_STEPS } from '#model/reports'
import { trackedEvents } from '#modules/marketing/tracking/tables'
import { funnelByStep } from '../tables.js'
import type { Source } from './source.js'

/** A visit counts once for each step, however often it takes it. */
export const visits: Source = {
  table: trackedEvents,
  isUnreported: sql`is_reported = 0`,
  inOrderOf: trackedEvents.id,

  async count(tx, sheet, ids) {
    const { id, name, visit, occurredAt: at } = trackedEvents
    const events = await tx.select({ name, visit, at }).from(trackedEvents).where(inArray(id, ids)).orderBy(id)
    const theirs = inArray(visit, [...new Set(events.map((event) => event.visit))])
    const earlier = await tx
      .selectDistinct({ visit, name })
      .from(trackedEvents)
      .where(and(theirs, sql`is_reported = 1`))

    const seen = new Set(earlier.map((event) => `${event.visit} ${event.name}`))
    for (const event of events) {
      const step = `${event.visit} ${event.name}`
      if (seen.has(step) || !FUNNEL_STEPS.some((each) => each === event.name)) continue
      seen.add(step)
      sheet.add(funnelByStep, { at: event.at, item: event.name }, { visits: 1 })
    }
    await tx.update(trackedEvents).set({ isReported: true }).where(inArray(id, ids))
  },
}
