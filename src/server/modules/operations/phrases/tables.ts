import { primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core'

/** The operator's translations of their own texts, apart from the menu's. */
export const phrases = sqliteTable(
  'phrases',
  {
    locale: text().notNull(),
    /** A hash of the original, which can be too long for an index. */
    key: text().notNull(),
    original: text().notNull(),
    translation: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.locale, table.key] })],
)
