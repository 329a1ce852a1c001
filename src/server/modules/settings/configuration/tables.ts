import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'

/** Only what differs from the defaults in `config/settings`. Values are JSON; secret ones are sealed first. */
export const settings = sqliteTable('settings', {
  key: text().primaryKey(),
  value: text().notNull(),
})

export const settingChanges = sqliteTable('setting_changes', {
  id: text().primaryKey(),
  key: text().notNull(),
  /** JSON, with secrets masked. */
  before: text().notNull(),
  after: text().notNull(),
  actor: text().notNull(),
  changedAt: integer().notNull(),
})
