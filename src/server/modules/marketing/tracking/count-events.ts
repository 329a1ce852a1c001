import { and, count, eq, gt } from 'drizzle-orm'
import type { TrackedEvent } from '#model/tracking'
import { DAY } from '#platform/clock'
import type { Deps } from '#platform/deps'
import { trackedEvents } from './tables.js'

/** How often an event has happened lately, by its subject. */
export async function countEvents(
  deps: Deps,
  name: TrackedEvent['name'],
  { days, storeNumber }: { days: number; storeNumber?: string },
): Promise<Map<string | null, number>> {
  const rows = await deps.db.read
    .select({ subject: trackedEvents.subject, times: count() })
    .from(trackedEvents)
    .where(
      and(
        eq(trackedEvents.name, name),
        gt(trackedEvents.occurredAt, deps.clock.now() - days * DAY),
        storeNumber ? eq(trackedEvents.storeNumber, storeNumber) : undefined,
      ),
    )
    .groupBy(trackedEvents.subject)
  return new Map(rows.map(({ subject, times }) => [subject, times]))
}
