import { and, eq, isNull, ne, sql } from 'drizzle-orm'
import { entries, postings } from '#modules/payments/ledger/tables'
import { total } from '#platform/database/index'
import { adjustments } from '../support/tables.js'
import { type Checks, creditedCents, isCardEntry } from './check.js'

export const ledgerChecks: Checks = (read) => ({
  'has entries that do not sum to zero': read
    .select({ id: entries.postingId })
    .from(entries)
    .groupBy(entries.postingId)
    .having(ne(total(entries.amountCents), 0)),
  'is an adjustment that differs from what reached the card': read
    .select({ id: adjustments.id })
    .from(adjustments)
    .leftJoin(entries, isCardEntry(sql`'adjustment:' || ${adjustments.id}`, adjustments.subjectId))
    .where(and(eq(adjustments.unit, 'cents'), ne(creditedCents, adjustments.amount))),
  'is in the ledger, but nobody made that adjustment': read
    .select({ id: postings.id })
    .from(postings)
    .leftJoin(adjustments, eq(adjustments.id, postings.subjectId))
    .where(and(eq(postings.kind, 'adjustment'), isNull(adjustments.id))),
})
