import { integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import type { PricedLine } from '#model/menu'

export const favoriteProducts = sqliteTable(
  'favorite_products',
  {
    memberId: text().notNull(),
    /** Derived from the size and the choices, so that the same drink is kept once. */
    id: text().notNull(),
    /** As it was when saved, so that it can still be shown after it leaves the menu. */
    saved: text({ mode: 'json' }).$type<PricedLine>().notNull(),
    createdAt: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.memberId, table.id] })],
)
