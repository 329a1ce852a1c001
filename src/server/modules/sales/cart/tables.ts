import { integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import type { Line } from '#model/menu'
import { CONSUMPTION_TYPES } from '#model/order'
import { PICKUP_OPTIONS } from '#model/store'

export interface CartLine extends Line {
  /** The same for the same drink made the same way. */
  key: string
  /** Names the line even after the catalogue has lost it. */
  name: string
}

export interface CartOffer {
  code: string
  /** The line that the member picked for it. */
  lineKey?: string
}

/** What Undo puts back: lines, where they stood, and the offers as they were. */
interface Removal {
  lines: CartLine[]
  index: number
  offers: CartOffer[]
}

export const carts = sqliteTable('carts', {
  /** A member's id, or a guest's visitor id. */
  ownerId: text().primaryKey(),
  /** New after each order. Two tabs that pay for the same checkout pay once. */
  checkoutId: text().notNull(),
  storeNumber: text(),
  pickupOption: text({ enum: PICKUP_OPTIONS }).notNull(),
  consumptionType: text({ enum: CONSUMPTION_TYPES }).notNull(),
  /** The start of the chosen slot. Null is as soon as possible. */
  scheduledFor: integer(),
  lines: text({ mode: 'json' }).$type<CartLine[]>().notNull(),
  offers: text({ mode: 'json' }).$type<CartOffer[]>().notNull(),
  removed: text({ mode: 'json' }).$type<Removal>(),
  previousLines: text({ mode: 'json' }).$type<CartLine[]>().notNull(),
  updatedAt: integer().notNull(),
})
