import { index, integer, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import type { AddressFields } from '#model/billing-address'

/** A row a member: the lock for changes to their methods and addresses. */
export const wallets = sqliteTable('wallets', {
  memberId: text().primaryKey(),
  /** While it names no saved method, the oldest is the default. */
  defaultMethodId: text(),
})

export const paymentMethods = sqliteTable(
  'payment_methods',
  {
    id: text().primaryKey(),
    memberId: text().notNull(),
    provider: text().notNull(),
    tender: text({ enum: ['CREDIT_CARD', 'PAYPAL', 'VENMO'] }).notNull(),
    /** Null until the bank or the wallet's owner has agreed. */
    sealedToken: text(),
    setupReference: text(),
    /** Set when the member had this card or wallet already, so that a repeat of the request finds that one. */
    mergedInto: text(),
    /** The provider's id for the member. */
    customer: text(),
    brand: text().notNull().default(''),
    lastFour: text().notNull().default(''),
    expMonth: integer(),
    expYear: integer(),
    account: text(),
    /** The provider's identity for the card or wallet, where it gave one. */
    fingerprint: text(),
    nickname: text().notNull().default(''),
    addressId: text(),
    /** Also when the member agreed to be charged while away. */
    createdAt: integer().notNull(),
  },
  (table) => [
    index('payment_methods_by_member').on(table.memberId),
    index('payment_methods_by_fingerprint').on(table.fingerprint),
  ],
)

export const billingAddresses = sqliteTable(
  'billing_addresses',
  {
    id: text().primaryKey(),
    memberId: text().notNull(),
    type: text({ enum: ['billing', 'registration'] }).notNull(),
    fields: text({ mode: 'json' }).$type<AddressFields>().notNull(),
  },
  (table) => [index('billing_addresses_by_member').on(table.memberId)],
)

export const singleUseAddresses = sqliteTable('single_use_addresses', {
  tokenHash: text().primaryKey(),
  fields: text({ mode: 'json' }).$type<AddressFields>().notNull(),
  expiresAt: integer().notNull(),
})
