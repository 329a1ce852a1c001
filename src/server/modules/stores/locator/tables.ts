import { primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { stores } from '../directory/tables.js'

export const favoriteStores = sqliteTable(
  'favorite_stores',
  {
    memberId: text().notNull(),
    storeNumber: text()
      .notNull()
      .references(() => stores.storeNumber),
  },
  (table) => [primaryKey({ columns: [table.memberId, table.storeNumber] })],
)
