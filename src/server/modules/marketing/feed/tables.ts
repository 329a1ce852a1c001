import { integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { AUDIENCES, type FeedCard, FILLS, TASKS } from '#model/feed'

export const feedCards = sqliteTable('feed_cards', {
  id: text().primaryKey(),
  audience: text({ enum: AUDIENCES }).notNull(),
  title: text().notNull(),
  body: text().notNull(),
  imageUrl: text().notNull(),
  imageLink: text().notNull().default(''),
  isVideo: integer({ mode: 'boolean' }).notNull().default(false),
  fill: text({ enum: FILLS }).notNull().default('none'),
  actions: text({ mode: 'json' }).$type<FeedCard['actions']>().notNull(),
  legal: text().notNull(),
  rank: integer().notNull(),
  startsAt: integer(),
  endsAt: integer(),
})

/** What a member is shown only once. */
export const feedSightings = sqliteTable(
  'feed_sightings',
  { memberId: text().notNull(), name: text({ enum: ['welcome', ...TASKS] }).notNull() },
  (table) => [primaryKey({ columns: [table.memberId, table.name] })],
)

/** What a member's stream, or the guests', was when it was last asked for, and since when in real time. */
export const streamVersions = sqliteTable('stream_versions', {
  readerId: text().primaryKey(),
  fingerprint: text().notNull(),
  changedAt: integer().notNull(),
})
