import { and, eq, gt, inArray, isNotNull, isNull, lt, ne, or, sql } from 'drizzle-orm'
import { alias } from 'drizzle-orm/sqlite-core'
import { MILLI } from '#model/stars'
import { offerUses } from '#modules/loyalty/offers/tables'
import { starEntries, starLots } from '#modules/loyalty/stars/tables'
import { purchases } from '#modules/payments/purchases/tables'
import { orderRefunds, orders } from '#modules/sales/orders/tables'
import { cardOperations } from '#modules/stored-value/operations/tables'
import { total } from '#platform/database/index'
import { type Checks, orZero } from './check.js'

const other = alias(starEntries, 'other')

/** Joins an entry to the one `step` places after it on the same statement. */
const neighbour = (step: 1 | -1) =>
  and(eq(other.memberId, starEntries.memberId), eq(other.sequence, sql`${starEntries.sequence} + ${step}`))

// Both sides of "reclaimed / granted = refunded / subtotal", multiplied out.
const reclaimedShare = sql`${starLots.reclaimedMilli} * ${orders.subtotalCents}`
const refundedShare = sql`${starLots.milliStars} * ${total(orderRefunds.subtotalCents)}`

const spendableMilli = sql`case when ${starEntries.balanceMilli} > 0 then ${starEntries.balanceMilli} else 0 end`
const isLive = inArray(purchases.status, ['authorizing', 'capturing', 'undoing'])

export const starChecks: Checks = (read) => ({
  "has a balance of Stars that doesn't follow from the entry before it": read
    .select({ id: starEntries.id })
    .from(starEntries)
    .leftJoin(other, neighbour(-1))
    .where(ne(starEntries.balanceMilli, sql`coalesce(${other.balanceMilli}, 0) + ${starEntries.milliStars}`)),
  'has other Stars to spend than their statement says': read
    .select({ id: starEntries.memberId })
    .from(starEntries)
    .leftJoin(other, neighbour(1))
    .leftJoin(starLots, eq(starLots.memberId, starEntries.memberId))
    .where(isNull(other.id))
    .groupBy(starEntries.memberId, starEntries.balanceMilli)
    .having(ne(total(starLots.leftMilli), spendableMilli)),
  'granted other Stars than its lot began with': read
    .select({ id: starEntries.id })
    .from(starEntries)
    .leftJoin(starLots, eq(starLots.id, starEntries.id))
    .where(
      and(
        gt(starEntries.milliStars, 0),
        ne(starEntries.kind, 'returned'),
        ne(starEntries.milliStars, orZero(starLots.milliStars)),
      ),
    ),
  "has had Stars taken back out of proportion to its order's refunds": read
    .select({ id: starLots.id })
    .from(starLots)
    .innerJoin(orders, eq(orders.id, starLots.orderId))
    .leftJoin(orderRefunds, eq(orderRefunds.orderId, orders.id))
    .groupBy(starLots.id, starLots.milliStars, starLots.reclaimedMilli, orders.subtotalCents)
    .having(
      or(gt(reclaimedShare, refundedShare), lt(sql`${reclaimedShare} + ${orders.subtotalCents} - 1`, refundedShare)),
    ),
  "is a reward whose Stars weren't spent": read
    .select({ id: offerUses.id })
    .from(offerUses)
    .leftJoin(starEntries, eq(starEntries.id, offerUses.id))
    .where(
      and(
        gt(offerUses.stars, 0),
        isNotNull(offerUses.memberId),
        ne(sql`-coalesce(${starEntries.milliStars}, 0)`, sql`${offerUses.stars} * ${MILLI}`),
      ),
    ),
  'spent Stars, and has neither a reward nor those Stars back': read
    .select({ id: starEntries.id })
    .from(starEntries)
    .leftJoin(offerUses, eq(offerUses.id, starEntries.id))
    .leftJoin(cardOperations, eq(cardOperations.id, starEntries.orderId))
    .leftJoin(other, eq(other.id, sql`'returned:' || ${starEntries.id}`))
    .where(
      and(
        eq(starEntries.kind, 'redeemed'),
        isNotNull(starEntries.orderId),
        isNull(offerUses.id),
        isNull(cardOperations.id),
        isNull(other.id),
      ),
    ),
  'is a reward or a coupon that is held for no payment': read
    .select({ id: offerUses.id })
    .from(offerUses)
    .leftJoin(purchases, and(eq(purchases.subjectId, offerUses.orderId), isLive))
    .where(and(isNotNull(offerUses.heldFor), isNull(purchases.id))),
})
