import { LRUCache } from 'lru-cache'
import { Temporal } from 'temporal-polyfill'
import type { Directory } from '#modules/stores'
import { MINUTE } from '#platform/clock'

export interface LocalTime {
  /** `YYYY-MM-DD`. */
  day: string
  /** From `00` to `23`. */
  hour: string
}

/** Every zone's offset is a whole number of these, so one answer serves all the instants in it. */
const STEP_MS = 15 * MINUTE
const known = new LRUCache<string, LocalTime>({ max: 2000 })

export function localTime(instant: number, timeZone: string): LocalTime {
  const key = `${timeZone} ${Math.floor(instant / STEP_MS)}`
  let local = known.get(key)
  if (!local) {
    const text = Temporal.Instant.fromEpochMilliseconds(instant).toString({ timeZone })
    local = { day: text.slice(0, 10), hour: text.slice(11, 13) }
    known.set(key, local)
  }
  return local
}

/** The store's own. With no store it is the chain's, which is the one that most of its stores keep. */
export function getReportTimeZone(directory: Directory, storeNumber?: string | null): string {
  return (directory.byNumber.get(storeNumber ?? '') ?? directory).timeZone
}
