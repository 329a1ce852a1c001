import { lte } from 'drizzle-orm'
import { DAY } from '#platform/clock'
import type { Expiries } from '#platform/tidy'
import { cardAttempts } from './purchases/tables.js'
import { singleUseAddresses } from './wallet/tables.js'

export const expiries: Expiries = ({ clock }) => [
  [singleUseAddresses, lte(singleUseAddresses.expiresAt, clock.now())],
  [cardAttempts, lte(cardAttempts.createdAt, clock.now() - DAY)],
]
