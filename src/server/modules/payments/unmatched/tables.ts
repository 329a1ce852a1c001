import { index, sqliteTable, text } from 'drizzle-orm/sqlite-core'
import { PAID_FOR, UNMATCHED_STATUSES } from '#model/unmatched-payment'
import { payments } from '../purchases/tables.js'

/** A payment that was found at its provider after its purchase was lost, as by a restore. */
export const unmatchedPayments = sqliteTable(
  'unmatched_payments',
  {
    id: text()
      .primaryKey()
      .references(() => payments.id),
    /** The id that the payment first had, by which a provider's events may name it. */
    key: text().notNull(),
    paidFor: text({ enum: PAID_FOR }).notNull(),
    subjectId: text().notNull(),
    status: text({ enum: UNMATCHED_STATUSES }).notNull(),
    /** Null while it is open, and when it was refunded at the provider. */
    settledBy: text(),
  },
  (table) => [index('unmatched_payments_by_status').on(table.status), index('unmatched_payments_by_key').on(table.key)],
)
