import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { CURRENCIES } from '#model/money'
import { TILL_KINDS } from '#model/till'
import { stores } from '#modules/stores/directory/tables'

/** What a till printed of the card and its owner. The money is in the sale, refund or card operation of the same id. */
export const tillReceipts = sqliteTable(
  'till_receipts',
  {
    id: text().primaryKey(),
    kind: text({ enum: TILL_KINDS }).notNull(),
    storeNumber: text()
      .notNull()
      .references(() => stores.storeNumber),
    lastFour: text().notNull(),
    currency: text({ enum: CURRENCIES }).notNull(),
    balanceCents: integer().notNull(),
    stars: integer(),
    starsChange: integer().notNull(),
    createdAt: integer().notNull(),
  },
  (table) => [index('till_receipts_by_store').on(table.storeNumber, table.createdAt)],
)
