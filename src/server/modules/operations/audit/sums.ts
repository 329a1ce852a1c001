import { eq, type SQL, sql } from 'drizzle-orm'
import { entries } from '#modules/payments/ledger/tables'
import { paymentRefunds } from '#modules/payments/purchases/tables'
import { total } from '#platform/database/index'

/** What the joined ledger entries put in one account. */
export const booked = (account: string | SQL): SQL<number> =>
  total(sql`case when ${eq(entries.account, account)} then ${entries.amountCents} end`)

/** How much of what was bought the joined refunds undo. */
export const undoneCents = total(sql`${paymentRefunds.amountCents} - ${paymentRefunds.duplicateCents}`)
