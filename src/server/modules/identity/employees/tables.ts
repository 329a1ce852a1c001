import { sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { members } from '../accounts/tables.js'

export const employees = sqliteTable('employees', {
  /** In upper case. */
  number: text().primaryKey(),
  /** The member who has given it as their partner number. */
  memberId: text()
    .unique()
    .references(() => members.id),
})
