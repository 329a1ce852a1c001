import { and, eq, type SQL, type SQLWrapper, sql } from 'drizzle-orm'
import { entries } from '#modules/payments/ledger/tables'
import { paymentRefunds } from '#modules/payments/purchases/tables'
import { type Reader, total } from '#platform/database/index'

/**
 * Invariants. Each key completes "{id} …", and its query finds those ids. That is a single statement, so that it sees
 * one moment even while orders come in.
 */
export type Checks = (read: Reader) => Record<string, PromiseLike<{ id: string }[]>>

export const orZero = (value: SQLWrapper): SQL => sql`coalesce(${value}, 0)`

export const cardAccount = (cardId: SQLWrapper): SQL => sql`'card:' || ${cardId}`

/** Joins a posting's entry for one card. `creditedCents` is then what reached that card. */
export const isCardEntry = (postingId: SQL, cardId: SQLWrapper): SQL | undefined =>
  and(eq(entries.postingId, postingId), eq(entries.account, cardAccount(cardId)))

export const creditedCents = sql`-${orZero(entries.amountCents)}`

/** What the joined ledger entries put in one account. */
export const booked = (account: string | SQL): SQL<number> =>
  total(sql`case when ${eq(entries.account, account)} then ${entries.amountCents} end`)

/** How much of what was bought the joined refunds undo. */
export const undoneCents = total(sql`${paymentRefunds.amountCents} - ${paymentRefunds.duplicateCents}`)
