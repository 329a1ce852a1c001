import { index, integer, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core'
import type { Scope } from '#model/oauth'
import { members } from '#modules/identity/accounts/tables'

export const clients = sqliteTable('oauth_clients', {
  clientId: text().primaryKey(),
  name: text().notNull(),
  imageUrl: text(),
  secretHash: text(),
  redirectUris: text({ mode: 'json' }).$type<string[]>().notNull(),
  scopes: text({ mode: 'json' }).$type<Scope[]>().notNull(),
  standardErrors: integer({ mode: 'boolean' }).notNull(),
})

/** A member's consent to one client. Deleting it ends every code and token that came of it. */
export const grants = sqliteTable(
  'oauth_grants',
  {
    id: text().primaryKey(),
    memberId: text()
      .notNull()
      .references(() => members.id),
    clientId: text()
      .notNull()
      .references(() => clients.clientId, { onDelete: 'cascade' }),
    scopes: text({ mode: 'json' }).$type<Scope[]>().notNull(),
    connectedAt: integer().notNull(),
  },
  (table) => [uniqueIndex('oauth_grants_by_member').on(table.memberId, table.clientId)],
)

export const tokens = sqliteTable(
  'oauth_tokens',
  {
    tokenHash: text().primaryKey(),
    kind: text({ enum: ['code', 'access', 'refresh'] }).notNull(),
    grantId: text()
      .notNull()
      .references(() => grants.id, { onDelete: 'cascade' }),
    /** Shared by a code and all that descends from it. */
    familyId: text().notNull(),
    scopes: text({ mode: 'json' }).$type<Scope[]>().notNull(),
    /** For a code: what its exchange must match. */
    binding: text({ mode: 'json' }).$type<{ redirectUri?: string; codeChallenge?: string }>(),
    /** A spent code or refresh token stays until it expires, so that its reuse can be noticed. */
    isSpent: integer({ mode: 'boolean' }).notNull(),
    expiresAt: integer().notNull(),
  },
  (table) => [index('oauth_tokens_by_grant').on(table.grantId)],
)
