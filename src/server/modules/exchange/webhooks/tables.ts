import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { DELIVERY_STATES, type EventType } from '#model/integrations'

export const webhooks = sqliteTable('webhooks', {
  id: text().primaryKey(),
  url: text().notNull(),
  eventTypes: text({ mode: 'json' }).$type<EventType[]>().notNull(),
  isOn: integer({ mode: 'boolean' }).notNull(),
  sealedSecret: text().notNull(),
})

export const webhookDeliveries = sqliteTable(
  'webhook_deliveries',
  {
    /** Sent as `webhook-id`. */
    id: text().primaryKey(),
    webhookId: text().notNull(),
    type: text().notNull(),
    /** As it is signed and sent. */
    body: text().notNull(),
    state: text({ enum: DELIVERY_STATES }).notNull(),
    attempts: integer().notNull(),
    lastAnswer: text(),
    createdAt: integer().notNull(),
  },
  (table) => [index('deliveries_by_webhook').on(table.webhookId, table.id)],
)
