import { and, eq, gt, inArray, or } from 'drizzle-orm'
import { sum } from '#model/money'
import { purchases } from '#modules/payments/purchases/tables'
import type { Settings } from '#modules/settings'
import { DAY, HOUR } from '#platform/clock'
import type { Reader, Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { fail, type Result } from '#platform/result'
import { lockKeys } from '#platform/throttle'
import { checkPersonLimit, type PersonLimit } from '../cards/person-limit.js'
import { giftOrders } from './tables.js'

/** A café's Wi-Fi puts many buyers behind one address. */
const BUYERS_A_NETWORK = 5

const PERSONAL_KEYS = ['buyerKey', 'emailKey', 'methodKey'] as const
const KEYS = [...PERSONAL_KEYS, 'networkKey'] as const

type Attempt = Pick<typeof giftOrders.$inferSelect, (typeof KEYS)[number] | 'memberId' | 'totalCents'>
export type LimitFailure = { code: 'SUSPECTED_FRAUD' } | PersonLimit

/** Purchases that count toward the same limit take turns. No other purchase waits. */
export function lockLimits(tx: Tx, attempt: Attempt): Promise<void> {
  return lockKeys(tx, [...new Set(KEYS.map((key) => attempt[key]))])
}

/** Gifts are how stolen bank cards are cashed, so declined attempts count toward the hourly limits too. */
export async function checkLimits(
  deps: Deps,
  reader: Reader,
  { giftPurchasesPerHour }: Settings,
  attempt: Attempt,
): Promise<Result<undefined, LimitFailure>> {
  const now = deps.clock.now()
  const related = await reader
    .select({ order: giftOrders, isLive: inArray(purchases.status, ['authorizing', 'capturing', 'done']) })
    .from(giftOrders)
    .innerJoin(purchases, eq(purchases.id, giftOrders.purchaseId))
    .where(and(gt(giftOrders.placedAt, now - DAY), or(...KEYS.map((key) => eq(giftOrders[key], attempt[key])))))

  const isTooFast = KEYS.some((key) => {
    const { length } = related.filter(({ order }) => order[key] === attempt[key] && order.placedAt > now - HOUR)
    return length >= giftPurchasesPerHour * (key === 'networkKey' ? BUYERS_A_NETWORK : 1)
  })
  if (isTooFast && deps.env.rateLimits) return fail({ code: 'SUSPECTED_FRAUD' })

  // An account's own gifts are counted with its reloads. These are the same person's by another sign.
  const others = related
    .filter(({ order, isLive }) => isLive && PERSONAL_KEYS.some((key) => order[key] === attempt[key]))
    .filter(({ order }) => !attempt.memberId || order.memberId !== attempt.memberId)
  const amountCents = sum(others.map(({ order }) => order.totalCents)) + attempt.totalCents
  return checkPersonLimit(deps, reader, attempt.memberId, amountCents)
}
