// Temporal takes longer over a time zone than a page takes over most of its queries, so its answers are remembered.
import { LRUCache } from 'lru-cache'
import { Temporal } from 'temporal-polyfill'
import { MINUTE } from './clock.js'

const dates = new LRUCache<string, string>({ max: 1000 })
const midnights = new LRUCache<string, number>({ max: 1000 })

/** As `YYYY-MM-DD`. */
export function dateAt(instant: number, timeZone: string): string {
  // Every zone's midnight falls on a quarter of an hour.
  const key = `${Math.floor(instant / (15 * MINUTE))} ${timeZone}`
  const date =
    dates.get(key) ??
    Temporal.Instant.fromEpochMilliseconds(instant).toZonedDateTimeISO(timeZone).toPlainDate().toString()
  dates.set(key, date)
  return date
}

/** When the day begins that is `days` after `date`. */
export function startOfDate(date: string, timeZone: string, days = 0): number {
  const key = `${date} ${days} ${timeZone}`
  const start =
    midnights.get(key) ?? Temporal.PlainDate.from(date).add({ days }).toZonedDateTime(timeZone).epochMilliseconds
  midnights.set(key, start)
  return start
}
