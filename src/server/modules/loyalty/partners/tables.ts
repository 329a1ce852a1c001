import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core'
import { type ConnectionDetails, type PartnerEvent, PROGRAMS } from '#model/partners'

const program = () => text({ enum: PROGRAMS }).notNull()

/** How we reach a partner. */
export const partnerConnections = sqliteTable('partner_connections', {
  program: program().primaryKey(),
  details: text({ mode: 'json' }).$type<ConnectionDetails>().notNull(),
  sealedSecret: text().notNull(),
})

/** How a partner proves itself to us. */
export const partnerKeys = sqliteTable('partner_keys', {
  program: program().primaryKey(),
  keyHash: text().notNull(),
})

/** A member who is away at the partner's site. A new attempt replaces the last. */
export const partnerAttempts = sqliteTable(
  'partner_attempts',
  { memberId: text().notNull(), program: program(), stateHash: text().notNull(), expiresAt: integer().notNull() },
  (table) => [primaryKey({ columns: [table.memberId, table.program] })],
)

export const partnerLinks = sqliteTable(
  'partner_links',
  {
    memberId: text().notNull(),
    program: program(),
    /** The member's id at the partner. */
    subject: text().notNull(),
    linkedAt: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.memberId, table.program] }),
    uniqueIndex('partner_links_by_subject').on(table.program, table.subject),
  ],
)

export const partnerStays = sqliteTable(
  'partner_stays',
  {
    /** The hotel's own id for it. */
    id: text().primaryKey(),
    memberId: text().notNull(),
    checkInAt: integer().notNull(),
    checkOutAt: integer().notNull(),
  },
  (table) => [index('partner_stays_by_member').on(table.memberId)],
)

/** What a member bought while linked. It outlasts the link, so that relinking resets no limit. */
export const partnerPurchases = sqliteTable(
  'partner_purchases',
  {
    orderId: text().notNull(),
    program: program(),
    memberId: text().notNull(),
    /** This and the bonus are after refunds and voids. */
    eligibleCents: integer().notNull(),
    bonusMilliStars: integer().notNull(),
    /** The first day of the partner week that it fell in. */
    week: text(),
    paidAt: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.orderId, table.program] }),
    index('partner_purchases_by_member').on(table.memberId, table.paidAt),
  ],
)

export const partnerTransfers = sqliteTable(
  'partner_transfers',
  {
    /** The hotel's request id. */
    id: text().primaryKey(),
    memberId: text().notNull(),
    points: integer().notNull(),
    stars: integer().notNull(),
    createdAt: integer().notNull(),
  },
  (table) => [index('partner_transfers_by_member').on(table.memberId, table.createdAt)],
)

export const partnerEvents = sqliteTable(
  'partner_events',
  {
    /** Derived from its cause, so that nothing is told twice. */
    id: text().primaryKey(),
    program: program(),
    memberId: text().notNull(),
    subject: text().notNull(),
    event: text({ mode: 'json' }).$type<PartnerEvent>().notNull(),
    createdAt: integer().notNull(),
    deliveredAt: integer(),
  },
  (table) => [
    index('partner_events_by_program').on(table.program, table.createdAt),
    index('partner_events_by_member').on(table.memberId),
  ],
)
