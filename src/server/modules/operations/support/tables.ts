import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'

export const adjustments = sqliteTable('adjustments', {
  /** Derived from the request's id, so that a repeat finds it. */
  id: text().primaryKey(),
  unit: text({ enum: ['cents', 'stars'] }).notNull(),
  /** The card whose cents, or the member whose Stars, these are. */
  subjectId: text().notNull(),
  amount: integer().notNull(),
  reason: text().notNull(),
  staffId: text().notNull(),
  createdAt: integer().notNull(),
})
