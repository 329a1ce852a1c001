import { and, eq, gt, inArray, isNotNull, isNull, like, ne, or, type SQL, sql } from 'drizzle-orm'
import { alias } from 'drizzle-orm/sqlite-core'
import { starEntries, starLots } from '#modules/loyalty/stars/tables'
import { entries, postings } from '#modules/payments/ledger/tables'
import { tillTransactions as till } from '#modules/sales/till/tables'
import { total } from '#platform/database/index'
import type { Check } from './check.js'
import { booked } from './sums.js'

const other = alias(till, 'other')

/** A void counts as the opposite of what it undid. */
function expected(kinds: (typeof till.$inferSelect)['kind'][], cents: SQL): SQL<number> {
  return sql`max(case when ${inArray(till.kind, kinds)} then ${cents} when ${inArray(other.kind, kinds)} then -(${cents}) else 0 end)`
}

const amount = sql`${till.amountCents}`
const loaded = expected(['reload', 'activation'], amount)

export const tillChecks: Check[] = [
  {
    problem: "differs from its store's entries in the ledger",
    find: (read) =>
      read
        .select({ id: till.id })
        .from(till)
        .leftJoin(other, eq(other.id, till.voidsId))
        .leftJoin(
          postings,
          and(eq(postings.id, sql`'till:' || ${till.id}`), eq(postings.storeNumber, till.storeNumber)),
        )
        .leftJoin(entries, eq(entries.postingId, postings.id))
        .groupBy(till.id)
        .having(
          or(
            ne(booked(sql`'card:' || ${till.cardId}`), sql`${expected(['charge', 'cash_out'], amount)} - ${loaded}`),
            ne(booked('cash'), sql`${loaded} - ${expected(['cash_out'], amount)}`),
            ne(booked('till_sales'), expected(['charge'], sql`${till.taxCents} - ${till.amountCents}`)),
            ne(booked('till_tax'), expected(['charge'], sql`-${till.taxCents}`)),
          ),
        ),
  },
  {
    problem: 'is in the ledger, but no till made it',
    find: (read) =>
      read
        .select({ id: postings.id })
        .from(postings)
        .leftJoin(till, eq(till.id, postings.subjectId))
        .where(and(like(postings.id, 'till:%'), isNull(till.id))),
  },
  {
    problem: 'does not match its void',
    find: (read) =>
      read
        .select({ id: till.id })
        .from(till)
        .leftJoin(other, eq(other.voidsId, till.id))
        .where(
          or(
            and(isNotNull(till.voidedAt), isNull(other.id)),
            and(isNull(till.voidedAt), isNotNull(other.id)),
            ne(other.amountCents, till.amountCents),
          ),
        ),
  },
  {
    problem: 'was voided, but kept its Stars',
    find: (read) =>
      read
        .selectDistinct({ id: till.id })
        .from(till)
        .innerJoin(starLots, eq(starLots.orderId, till.id))
        .where(and(isNotNull(till.voidedAt), gt(starLots.milliStars, starLots.reclaimedMilli))),
  },
  {
    problem: 'is a reward whose Stars were not spent, or not returned by its void',
    find: (read) =>
      read
        .select({ id: till.id })
        .from(till)
        .leftJoin(starEntries, eq(starEntries.orderId, till.id))
        .where(and(eq(till.kind, 'redemption'), isNotNull(till.memberId)))
        .groupBy(till.id)
        .having(sql`(${total(starEntries.milliStars)} = 0) = (${till.voidedAt} is null)`),
  },
]
