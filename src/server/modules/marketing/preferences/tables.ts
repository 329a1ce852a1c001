import { integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { EMAIL_TOPICS } from '#model/preferences'

/** The latest answer to each question. Without one, what was ticked at joining or at checkout stands. */
export const choices = sqliteTable(
  'preference_choices',
  {
    /** A member's id or, for anyone else, a keyed hash of their address. */
    subject: text().notNull(),
    question: text({ enum: [...EMAIL_TOPICS, 'sharing'] }).notNull(),
    isAllowed: integer({ mode: 'boolean' }).notNull(),
    answeredAt: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.subject, table.question] })],
)

export const newsletters = sqliteTable('newsletters', {
  /** Made with the form, so that sending it twice sends once. */
  id: text().primaryKey(),
  topic: text({ enum: EMAIL_TOPICS }).notNull(),
  subject: text().notNull(),
  text: text().notNull(),
  author: text().notNull(),
  sentAt: integer().notNull(),
})
