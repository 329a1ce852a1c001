import { sql } from 'drizzle-orm'
import { check, index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { TILL_KINDS } from '#model/till'
import { cards } from '#modules/stored-value/cards/tables'
import { stores } from '#modules/stores/directory/tables'

/** One that moves money has a posting of the same store, with the id `till:{id}` and the kind `till_{kind}`. */
export const tillTransactions = sqliteTable(
  'till_transactions',
  {
    /** Derived from the store and the request's id, so that a repeat finds it. */
    id: text().primaryKey(),
    fingerprint: text().notNull(),
    kind: text({ enum: TILL_KINDS }).notNull(),
    storeNumber: text()
      .notNull()
      .references(() => stores.storeNumber),
    cardId: text()
      .notNull()
      .references(() => cards.id),
    lastFour: text().notNull(),
    /** Whose card it was at the time. */
    memberId: text(),
    /** A person's or an API key's. */
    staffId: text().notNull(),
    currency: text({ enum: ['USD', 'CAD'] }).notNull(),
    /** With tax, and never negative. A void repeats the amounts of what it undid. */
    amountCents: integer().notNull(),
    taxCents: integer().notNull(),
    balanceCents: integer().notNull(),
    stars: integer(),
    starsChange: integer().notNull(),
    rewardTitle: text(),
    voidsId: text().unique(),
    voidedAt: integer(),
    createdAt: integer().notNull(),
  },
  (table) => [
    index('till_transactions_by_store').on(table.storeNumber, table.createdAt),
    index('till_transactions_by_member').on(table.memberId, table.createdAt),
    check('till_transactions_tax_fits', sql`tax_cents between 0 and amount_cents`),
  ],
)
