import { and, eq, gt } from 'drizzle-orm'
import type { Slot } from '#model/pickup'
import { isOpen, type Store } from '#model/store'
import { readSettings } from '#modules/settings'
import { openStatus } from '#modules/stores'
import { MINUTE } from '#platform/clock'
import { total } from '#platform/database/aggregates'
import type { Reader } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { slotHolds } from './tables.js'

/** The slots from `leadMinutes` away to the horizon, inside opening hours. They are instants, whatever the clocks do. */
export async function listSlots(
  deps: Deps,
  reader: Reader,
  store: Store,
  { itemCount, leadMinutes }: { itemCount: number; leadMinutes: number },
): Promise<Slot[]> {
  const settings = await readSettings(deps, reader)
  if (!settings.enableScheduledOrdering) return []

  const now = deps.clock.now()
  const held = await reader
    .select({ startsAt: slotHolds.startsAt, items: total(slotHolds.items) })
    .from(slotHolds)
    .where(and(eq(slotHolds.storeNumber, store.storeNumber), gt(slotHolds.startsAt, now)))
    .groupBy(slotHolds.startsAt)
  const taken = new Map(held.map(({ startsAt, items }) => [startsAt, items]))
  const capacity = store.slotCapacity ?? settings.slotCapacityItems

  const step = settings.slotMinutes * MINUTE
  // From the minute on the clock, so that a 10-minute wait at 8:00 and a few seconds still offers 8:10.
  const earliest = Math.floor(now / MINUTE) * MINUTE + Math.max(leadMinutes, 1) * MINUTE
  const latest = now + settings.scheduleAheadMinutes * MINUTE
  const slots: Slot[] = []
  for (let startsAt = Math.ceil(earliest / step) * step; startsAt <= latest; startsAt += step) {
    if (!isOpen(openStatus(store.hours, store.timeZone, startsAt))) continue
    slots.push({ startsAt, isAvailable: (taken.get(startsAt) ?? 0) + itemCount <= capacity })
  }
  return slots
}
