import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'

/** What the installation knows about itself: its mode, and the revision of each cached collection. */
export const keyValues = sqliteTable('facts', {
  name: text().primaryKey(),
  value: text().notNull(),
})

export const sessions = sqliteTable(
  'sessions',
  {
    idHash: text().primaryKey(),
    /** Null where 0.1.0 ended it. */
    data: text(),
    /** Copied from `data`, so that one query reads the session and whoever is signed in to it. */
    memberSessionId: text(),
    expiresAt: integer().notNull(),
  },
  (table) => [index('sessions_by_expiry').on(table.expiresAt)],
)

/** Pictures live in the database, so that every node and every backup has them. */
export const uploads = sqliteTable('uploads', {
  id: text().primaryKey(),
  webpBase64: text().notNull(),
})

/** One row for each quota that has been drawn on in its current window. */
export const throttles = sqliteTable(
  'throttles',
  {
    /** A keyed hash, so that the table lists nobody's address or number. */
    key: text().primaryKey(),
    used: integer().notNull(),
    resetsAt: integer().notNull(),
  },
  (table) => [index('throttles_by_reset').on(table.resetsAt)],
)

/** Pages that answered a form, kept for a few minutes so that the browser can show them again. */
export const formAnswers = sqliteTable(
  'form_answers',
  {
    keyHash: text().primaryKey(),
    status: integer().notNull(),
    sealedPage: text().notNull(),
    expiresAt: integer().notNull(),
  },
  (table) => [index('form_answers_by_expiry').on(table.expiresAt)],
)
