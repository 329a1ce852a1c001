import { lte } from 'drizzle-orm'
import type { Expiries } from '#platform/tidy'
import { memberSessions, memberTokens, spentNonces } from './accounts/tables.js'
import { memberCodes } from './second-step/tables.js'

export const expiries: Expiries = ({ clock }) => [
  [memberSessions, lte(memberSessions.expiresAt, Date.now())],
  [spentNonces, lte(spentNonces.expiresAt, Date.now())],
  [memberTokens, lte(memberTokens.expiresAt, clock.now())],
  [memberCodes, lte(memberCodes.expiresAt, clock.now())],
]
