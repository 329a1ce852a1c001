import { eq, inArray } from 'drizzle-orm'
import { entries, postings } from '#modules/payments/ledger/tables'
import { inTimeOrder } from '#platform/database/in-time-order'
import type { Deps } from '#platform/deps'
import { type Export, ROWS_PER_CHUNK } from './kind.js'
import { Amount } from './rows/numbers.js'

const COLUMNS = ['posting_id', 'posted_at', 'kind', 'subject_id', 'store_number', 'account', 'amount', 'currency']

/** One row an entry. A debit is positive and a credit negative, so each posting adds up to zero. */
export async function* exportLedger({ db }: Deps): AsyncGenerator<Export> {
  const { id, postedAt: at, kind, subjectId, storeNumber, currency } = postings
  const slices = inTimeOrder({ at, id }, (isLater) =>
    db.read.select({ at, id }).from(postings).where(isLater).orderBy(at, id).limit(ROWS_PER_CHUNK),
  )
  for await (const slice of slices) {
    const ids = slice.map((posting) => posting.id)
    const found = await db.read
      .select({ id, at, kind, subjectId, storeNumber, currency, account: entries.account, cents: entries.amountCents })
      .from(postings)
      .innerJoin(entries, eq(entries.postingId, id))
      .where(inArray(id, ids))
      .orderBy(at, id, entries.position)
    const rows = found.map((entry) => ({
      posting_id: entry.id,
      posted_at: new Date(entry.at).toISOString(),
      kind: entry.kind,
      subject_id: entry.subjectId,
      store_number: entry.storeNumber,
      account: entry.account,
      amount: new Amount(entry.cents),
      currency: entry.currency,
    }))
    yield { columns: COLUMNS, rows }
  }
}
