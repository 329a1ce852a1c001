import { sql } from 'drizzle-orm'
import { check, index, integer, primaryKey, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { type AutoReload, CARD_DESIGNS } from '#model/card'
import { CURRENCIES } from '#model/money'

export const cards = sqliteTable(
  'cards',
  {
    id: text().primaryKey(),
    number: text().notNull().unique(),
    /** An imported card may have none, and then joins an account only by its `claimEmail`. */
    sealedPin: text(),
    status: text({ enum: ['active', 'frozen', 'removed', 'lost', 'inactive', 'service_recovery'] }).notNull(),
    /** Staff froze the card, or its whole account. Apart from `status`, so that lifting one freeze leaves another. */
    block: text({ enum: ['card', 'account'] }),
    currency: text({ enum: CURRENCIES }).notNull(),
    /** Changed only by `postToCards`, together with the ledger. */
    balanceCents: integer().notNull(),
    design: text({ enum: CARD_DESIGNS }).notNull(),
    /** A removed or lost card still names its last owner. */
    memberId: text(),
    /** The card that took its balance when it was lost or merged. */
    successorId: text(),
    /** Whoever confirms this address gets the card. */
    claimEmail: text(),
    /** When it last joined an account. It outlasts that account, so that a gift's link stays dead. */
    registeredAt: integer(),
    nickname: text().notNull(),
    /** A member's highest is the primary card, so there is always exactly one, whatever is removed. */
    rank: integer().notNull(),
    autoReload: text({ mode: 'json' }).$type<AutoReload>(),
    createdAt: integer().notNull(),
  },
  (table) => [
    index('cards_by_member').on(table.memberId),
    index('cards_by_claim_email').on(table.claimEmail),
    check('cards_not_overdrawn', sql`balance_cents >= 0`),
  ],
)

/** Money bought for a card. A `pending` load already counts toward the card's limits. */
export const cardLoads = sqliteTable(
  'card_loads',
  {
    purchaseId: text().primaryKey(),
    /** The charge that paid for it, once it has landed. */
    paymentId: text().unique(),
    memberId: text().notNull(),
    cardId: text()
      .notNull()
      .references(() => cards.id),
    amountCents: integer().notNull(),
    isAutomatic: integer({ mode: 'boolean' }).notNull(),
    status: text({ enum: ['pending', 'landed', 'dropped'] }).notNull(),
    createdAt: integer().notNull(),
  },
  (table) => [
    index('card_loads_by_card').on(table.cardId, table.createdAt),
    index('card_loads_by_member').on(table.memberId, table.createdAt),
  ],
)

export const cardTransfers = sqliteTable(
  'card_transfers',
  {
    /** Derived from the member and the request's id, so that a repeat finds it. */
    id: text().primaryKey(),
    memberId: text().notNull(),
    fromCardId: text()
      .notNull()
      .references(() => cards.id),
    toCardId: text()
      .notNull()
      .references(() => cards.id),
    amountCents: integer().notNull(),
    createdAt: integer().notNull(),
  },
  (table) => [index('card_transfers_by_member').on(table.memberId, table.createdAt)],
)

/** How much of a payment that bought card money its provider has returned to the payer, for one cause. */
export const clawbacks = sqliteTable('clawbacks', {
  id: text().primaryKey(),
  cause: text({ enum: ['dispute', 'refund'] }).notNull(),
  /** The load's purchase, or the gifts. */
  sourceIds: text({ mode: 'json' }).$type<string[]>().notNull(),
  dueCents: integer().notNull(),
})

export const clawbackTakings = sqliteTable(
  'clawback_takings',
  {
    /** The id of its posting. */
    id: text().primaryKey(),
    clawbackId: text()
      .notNull()
      .references(() => clawbacks.id),
    cardId: text()
      .notNull()
      .references(() => cards.id),
    /** Whose card it was then, and so who gets the money back if the dispute is won. */
    memberId: text(),
    sourceId: text().notNull(),
    /** Less what has been given back. */
    cents: integer().notNull(),
  },
  (table) => [
    index('clawback_takings_by_clawback').on(table.clawbackId),
    index('clawback_takings_by_member').on(table.memberId),
  ],
)

/** What was paid for with money that a clawback is still short of, should any of it be refunded. */
export const clawbackSpends = sqliteTable(
  'clawback_spends',
  {
    subjectId: text().notNull(),
    clawbackId: text()
      .notNull()
      .references(() => clawbacks.id),
  },
  (table) => [
    primaryKey({ columns: [table.subjectId, table.clawbackId] }),
    index('clawback_spends_by_clawback').on(table.clawbackId),
  ],
)
