import { lte } from 'drizzle-orm'
import { DAY } from '#platform/clock'
import type { Expiries } from '#platform/tidy'
import { trackedEvents } from './tracking/tables.js'

export const expiries: Expiries = ({ clock }) => [
  [trackedEvents, lte(trackedEvents.occurredAt, clock.now() - 400 * DAY)],
]
