import { and, desc, eq, or } from 'drizzle-orm'
import type { Paged } from '#model/paged'
import type { TillKind, TillTransaction } from '#model/till'
import type { Tx } from '#platform/database/index'
import { readPage } from '#platform/database/paging'
import type { Deps } from '#platform/deps'
import { tillTransactions } from './tables.js'
import { findRow } from './transact.js'

/** Newest first. `q` is a card's last four digits, or a transaction's id. */
export function listTransactions(
  deps: Deps,
  storeNumber: string,
  { q, kind, page }: { q: string; kind?: TillKind; page: number },
): Promise<Paged<TillTransaction>> {
  const matches = and(
    eq(tillTransactions.storeNumber, storeNumber),
    kind && eq(tillTransactions.kind, kind),
    q
      ? or(eq(tillTransactions.lastFour, q.replace(/[^\p{L}\p{N}]/gu, '').toUpperCase()), eq(tillTransactions.id, q))
      : undefined,
  )
  const newestFirst = [desc(tillTransactions.createdAt), desc(tillTransactions.id)]
  return readPage(
    deps.db.read
      .select()
      .from(tillTransactions)
      .where(matches)
      .orderBy(...newestFirst),
    page,
  )
}

/** Another store's reads as missing. */
export async function findTransaction(
  deps: Deps,
  storeNumber: string,
  id: string,
): Promise<TillTransaction | undefined> {
  const row = await findRow(deps.db.read, id)
  return row?.storeNumber === storeNumber ? row : undefined
}

/** For a closed account, under its lock. The books keep the amounts. */
export async function forgetTillVisits(tx: Tx, memberId: string): Promise<void> {
  await tx.update(tillTransactions).set({ memberId: null }).where(eq(tillTransactions.memberId, memberId))
}
