import { sql } from 'drizzle-orm'
import { check, index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { CURRENCIES } from '#model/money'

// Append-only: a mistake is put right by another posting.

export const postings = sqliteTable(
  'ledger_postings',
  {
    /** Names its cause (`order:ord_…`), so that the same thing can't be posted twice. */
    id: text().primaryKey(),
    kind: text().notNull(),
    /** The id of the order, card or gift that it is about. */
    subjectId: text().notNull(),
    storeNumber: text(),
    currency: text({ enum: CURRENCIES }).notNull(),
    postedAt: integer().notNull(),
  },
  (table) => [
    index('ledger_postings_by_subject').on(table.subjectId),
    index('ledger_postings_by_time').on(table.postedAt),
  ],
)

export const entries = sqliteTable(
  'ledger_entries',
  {
    postingId: text()
      .notNull()
      .references(() => postings.id),
    position: integer().notNull(),
    account: text().notNull(),
    /** A debit is positive and a credit negative. */
    amountCents: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.postingId, table.position] }),
    index('ledger_entries_by_account').on(table.account),
    check('ledger_entries_not_zero', sql`amount_cents <> 0`),
  ],
)
