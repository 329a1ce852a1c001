import { ne } from 'drizzle-orm'
import { entries } from '#modules/payments/ledger/tables'
import { total } from '#platform/database/index'
import type { Check } from './check.js'

export const ledgerChecks: Check[] = [
  {
    problem: 'has entries that do not sum to zero',
    find: (read) =>
      read
        .select({ id: entries.postingId })
        .from(entries)
        .groupBy(entries.postingId)
        .having(ne(total(entries.amountCents), 0)),
  },
]
