import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { BROWSER_EVENTS, SERVER_EVENTS } from '#model/tracking'

/** Nothing here names a member, a session or an address. */
export const trackedEvents = sqliteTable(
  'tracked_events',
  {
    id: text().primaryKey(),
    name: text({ enum: [...BROWSER_EVENTS, ...SERVER_EVENTS] }).notNull(),
    /** The same for one browser's events on one day, so that a funnel can count visits. */
    visit: text().notNull(),
    subject: text(),
    storeNumber: text(),
    campaignName: text(),
    campaignMedium: text(),
    occurredAt: integer().notNull(),
  },
  (table) => [index('tracked_events_by_name').on(table.name, table.occurredAt)],
)
