import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { PICKUP_OPTIONS } from '#model/store'

/** An order's place in a slot. It is taken before the payment, so the order may not exist yet. */
export const slotHolds = sqliteTable(
  'slot_holds',
  {
    orderId: text().primaryKey(),
    storeNumber: text().notNull(),
    startsAt: integer().notNull(),
    items: integer().notNull(),
  },
  (table) => [index('slot_holds_by_slot').on(table.storeNumber, table.startsAt)],
)

export const arrivals = sqliteTable('arrivals', {
  orderId: text().primaryKey(),
  pickupOption: text({ enum: PICKUP_OPTIONS }).notNull(),
  displayName: text().notNull(),
  stallNumber: integer(),
  vehicle: text(),
  arrivedAt: integer().notNull(),
})
