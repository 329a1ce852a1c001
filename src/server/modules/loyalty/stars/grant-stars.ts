import assert from 'node:assert/strict'
import { MILLI } from '#model/stars'
import type { Settings } from '#modules/settings'
import type { Tx } from '#platform/database/index'
import { insertRows } from '#platform/database/prepared-writes'
import type { Deps } from '#platform/deps'
import { findEntry, openBook, writeEntry } from './book.js'
import { scheduleExpiry } from './expiry.js'
import { starLots } from './tables.js'

interface Grant {
  /** Names its cause. A repeat grants nothing. */
  id: string
  memberId: string
  milliStars: number
  /** Shown on the statement. */
  reason: string
  /** A refund of this order takes the Stars back, in proportion. */
  orderId?: string
  storeNumber?: string
  kind?: 'earned' | 'bonus' | 'adjusted' | 'restored'
}

/** Adds a lot, which first pays off any debt. */
export async function grantStars(deps: Deps, tx: Tx, { memberId, kind = 'bonus', ...grant }: Grant): Promise<void> {
  const { id, milliStars, orderId } = grant
  assert(Number.isSafeInteger(milliStars) && milliStars >= 0, `${id} is not a whole number of milli-Stars`)
  if (milliStars === 0) return
  const book = await openBook(deps, tx, memberId)
  if (await findEntry(tx, id)) return

  await writeEntry(book, { ...grant, kind })
  await insertRows(tx, starLots, [
    {
      id,
      memberId,
      orderId,
      milliStars,
      leftMilli: Math.min(milliStars, Math.max(0, book.balanceMilli)),
      reclaimedMilli: 0,
      lapsedMilli: 0,
      sequence: book.sequence,
      expiresAt: await scheduleExpiry(deps, book),
    },
  ])
}

/** What a sale earns. Where stored-value cards paid a part of it, that part earns at their rate. */
export function milliStarsFor(
  { starsPerDollar, starsPerDollarWithCard }: Settings,
  { eligibleCents, byCardCents, paidCents }: { eligibleCents: number; byCardCents: number; paidCents: number },
): number {
  if (paidCents === 0) return 0
  const weighted = byCardCents * starsPerDollarWithCard + (paidCents - byCardCents) * starsPerDollar
  return Number((BigInt(eligibleCents * (MILLI / 100)) * BigInt(weighted)) / BigInt(paidCents))
}
