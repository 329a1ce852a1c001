import { and, desc, eq, getTableColumns, or, sql } from 'drizzle-orm'
import type { Paged } from '#model/paged'
import type { TillKind, TillTransaction } from '#model/till'
import { purchases } from '#modules/payments/purchases/tables'
import { cardOperations as operations } from '#modules/stored-value/operations/tables'
import type { Reader } from '#platform/database/index'
import { readPage } from '#platform/database/paging'
import type { Deps } from '#platform/deps'
import { orders, orderRefunds as refunds } from '../orders/tables.js'
import { tillReceipts as receipts } from './tables.js'

/** Each receipt with the sale, the refund or the card operation that it is for. */
function selectTransactions(reader: Reader) {
  return reader
    .select({
      ...getTableColumns(receipts),
      fingerprint: sql<string>`coalesce(${purchases.fingerprint}, ${refunds.fingerprint}, ${operations.fingerprint})`,
      amountCents: sql`coalesce(${orders.totalCents}, ${refunds.amountCents}, ${operations.amountCents})`.mapWith(
        Number,
      ),
      taxCents: sql`coalesce(${orders.taxCents}, ${refunds.amountCents} - ${refunds.subtotalCents}, 0)`.mapWith(Number),
      rewardTitle: operations.rewardTitle,
      voidsId: sql<string | null>`coalesce(${refunds.orderId}, ${operations.voidsId})`,
      isVoided:
        sql`case when ${orders.status} = 'cancelled' or ${operations.voidedAt} is not null then 1 else 0 end`.mapWith(
          Boolean,
        ),
    })
    .from(receipts)
    .leftJoin(orders, eq(orders.id, receipts.id))
    .leftJoin(purchases, eq(purchases.id, orders.purchaseId))
    .leftJoin(refunds, eq(refunds.id, receipts.id))
    .leftJoin(operations, eq(operations.id, receipts.id))
}

/** Newest first. `q` is a card's last four digits, or a transaction's id. */
export function listTransactions(
  deps: Deps,
  storeNumber: string,
  { q, kind, page }: { q: string; kind?: TillKind; page: number },
): Promise<Paged<TillTransaction>> {
  const matches = and(
    eq(receipts.storeNumber, storeNumber),
    kind && eq(receipts.kind, kind),
    q ? or(eq(receipts.lastFour, q.replace(/[^\p{L}\p{N}]/gu, '').toUpperCase()), eq(receipts.id, q)) : undefined,
  )
  return readPage(
    selectTransactions(deps.db.read).where(matches).orderBy(desc(receipts.createdAt), desc(receipts.id)),
    page,
  )
}

/** Another store's reads as missing. */
export function findTransaction(
  reader: Reader,
  storeNumber: string,
  id: string,
): Promise<(TillTransaction & { fingerprint: string }) | undefined> {
  return selectTransactions(reader)
    .where(and(eq(receipts.id, id), eq(receipts.storeNumber, storeNumber)))
    .get()
}
