import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { type Changes, OUTCOMES } from '#model/activity'

/** A row is added to only once, when its action ends. It names its actor in words, so that it outlives them. */
export const staffActions = sqliteTable(
  'staff_actions',
  {
    id: text().primaryKey(),
    actorId: text().notNull(),
    actor: text().notNull(),
    action: text().notNull(),
    details: text({ mode: 'json' }).$type<Record<string, string>>().notNull(),
    outcome: text({ enum: OUTCOMES }).notNull(),
    ip: text().notNull(),
    changes: text({ mode: 'json' }).$type<Changes>(),
    /** Real time. */
    at: integer().notNull(),
  },
  (table) => [index('staff_actions_by_action').on(table.action, table.id)],
)
