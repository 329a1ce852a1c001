import { and, eq, isNull, ne, sql } from 'drizzle-orm'
import { entries, postings } from '#modules/payments/ledger/tables'
import { adjustments } from '../support/tables.js'
import type { Check } from './check.js'

export const adjustmentChecks: Check[] = [
  {
    problem: 'is an adjustment that differs from what reached the card',
    find: (read) =>
      read
        .select({ id: adjustments.id })
        .from(adjustments)
        .leftJoin(
          entries,
          and(
            eq(entries.postingId, sql`'adjustment:' || ${adjustments.id}`),
            eq(entries.account, sql`'card:' || ${adjustments.subjectId}`),
          ),
        )
        .where(and(eq(adjustments.unit, 'cents'), ne(sql`-coalesce(${entries.amountCents}, 0)`, adjustments.amount))),
  },
  {
    problem: 'is in the ledger, but nobody made that adjustment',
    find: (read) =>
      read
        .select({ id: postings.id })
        .from(postings)
        .leftJoin(adjustments, eq(adjustments.id, postings.subjectId))
        .where(and(eq(postings.kind, 'adjustment'), isNull(adjustments.id))),
  },
]
