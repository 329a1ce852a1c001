import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { CURRENCIES } from '#model/money'
import { cards } from '../cards/tables.js'

/** Physical cards that were made together, for one run at a printer. */
export const cardBatches = sqliteTable('card_batches', {
  /** Derived from the request's id, so that a repeat finds it. */
  id: text().primaryKey(),
  name: text().notNull(),
  currency: text({ enum: CURRENCIES }).notNull(),
  size: integer().notNull(),
  createdAt: integer().notNull(),
})

export const batchCards = sqliteTable(
  'batch_cards',
  {
    cardId: text()
      .primaryKey()
      .references(() => cards.id),
    batchId: text()
      .notNull()
      .references(() => cardBatches.id),
    /** From 1. */
    position: integer().notNull(),
  },
  (table) => [index('batch_cards_by_batch').on(table.batchId, table.position)],
)
