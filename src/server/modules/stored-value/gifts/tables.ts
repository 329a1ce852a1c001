import { sql } from 'drizzle-orm'
import { check, index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { DELIVERY_METHODS } from '#model/gift'
import { GIFT_CATEGORIES } from '#model/gift-design'
import { LOCALES } from '#model/locale'
import { CURRENCIES } from '#model/money'
import { purchases } from '#modules/payments/purchases/tables'
import { cards } from '../cards/tables.js'

/** The operator's own designs, and whatever they changed about the drawn ones, which otherwise need no row. */
export const giftDesigns = sqliteTable('gift_designs', {
  productNumber: text().primaryKey(),
  category: text({ enum: GIFT_CATEGORIES }).notNull(),
  upload: text({ mode: 'json' }).$type<{ name: string; imageUrl: string }>(),
  position: integer().notNull(),
  isRetired: integer({ mode: 'boolean' }).notNull(),
})

/** One attempt to buy gifts. Its purchase says how that went. */
export const giftOrders = sqliteTable(
  'gift_orders',
  {
    id: text().primaryKey(),
    purchaseId: text()
      .notNull()
      .unique()
      .references(() => purchases.id),
    requestId: text().notNull(),
    orderNumber: text().notNull().unique(),
    /** Of the link in the receipt. Null if the buyer closed their account with no gift of it left unused. */
    tokenHash: text().unique(),
    memberId: text(),
    /** Who may ask how it went: the member, or a guest's session. Parallel first requests each start a session. */
    buyerIds: text({ mode: 'json' }).$type<string[]>().notNull(),
    senderName: text().notNull(),
    senderEmail: text().notNull(),
    totalCents: integer().notNull(),
    currency: text({ enum: CURRENCIES }).notNull(),
    timeZone: text().notNull(),
    locale: text({ enum: LOCALES }).notNull(),
    /** `Web`, or what the client that bought it calls itself. */
    orderSource: text(),
    // Keyed hashes of what the limits count by.
    buyerKey: text().notNull(),
    emailKey: text().notNull(),
    methodKey: text().notNull(),
    networkKey: text().notNull(),
    placedAt: integer().notNull(),
  },
  (table) => [
    index('gift_orders_by_request').on(table.requestId),
    index('gift_orders_by_member').on(table.memberId, table.placedAt),
    index('gift_orders_by_sender').on(table.senderEmail),
    index('gift_orders_by_time').on(table.placedAt),
  ],
)

export const gifts = sqliteTable(
  'gifts',
  {
    id: text().primaryKey(),
    orderId: text()
      .notNull()
      .references(() => giftOrders.id),
    /** Null until it is paid for. */
    cardId: text()
      .unique()
      .references(() => cards.id),
    productNumber: text().notNull(),
    amountCents: integer().notNull(),
    recipientName: text().notNull(),
    recipientEmail: text().notNull(),
    message: text().notNull(),
    deliveryMethod: text({ enum: DELIVERY_METHODS }).notNull(),
    deliverAt: integer(),
    linkVersion: integer().notNull().default(0),
    tokenHash: text().notNull().unique(),
    /** Counts the emails that were asked for. A job for any but the last does nothing. */
    mailing: integer().notNull().default(0),
    mailStatus: text({ enum: ['sending', 'sent', 'bounced'] })
      .notNull()
      .default('sending'),
    claimedAt: integer(),
    mergedIntoCardId: text().references(() => cards.id),
    mergedCents: integer().notNull().default(0),
    voidReason: text({ enum: ['refunded', 'refunded_externally', 'disputed'] }),
    voidedCents: integer().notNull().default(0),
  },
  (table) => [
    index('gifts_by_order').on(table.orderId),
    index('gifts_by_recipient').on(table.recipientEmail),
    check('gifts_void_within_amount', sql`voided_cents between 0 and amount_cents`),
  ],
)
