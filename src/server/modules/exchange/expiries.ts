import { and, lte, ne } from 'drizzle-orm'
import { DAY } from '#platform/clock'
import type { Expiries } from '#platform/tidy'
import { webhookDeliveries } from './webhooks/tables.js'

const { createdAt, state } = webhookDeliveries

export const expiries: Expiries = ({ clock }) => [
  [webhookDeliveries, and(lte(createdAt, clock.now() - 30 * DAY), ne(state, 'waiting'))],
]
