import { index, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { memberId } from '../accounts/tables.js'

export const ssoIssuers = sqliteTable('sso_issuers', {
  id: text().primaryKey(),
  name: text().notNull(),
  /** The `iss` of its tokens. */
  issuer: text().notNull().unique(),
  audience: text().notNull(),
  /** Exactly one of these two is set. */
  sealedSecret: text(),
  jwksUrl: text(),
})

export const ssoLinks = sqliteTable(
  'sso_links',
  {
    issuerId: text()
      .notNull()
      .references(() => ssoIssuers.id),
    subject: text().notNull(),
    memberId: memberId(),
  },
  (table) => [
    primaryKey({ columns: [table.issuerId, table.subject] }),
    index('sso_links_by_member').on(table.memberId),
  ],
)
