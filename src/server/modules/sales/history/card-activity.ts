import { and, desc, eq, gte, max, ne, sql } from 'drizzle-orm'
import type { CardActivity } from '#model/card'
import { entries, postings } from '#modules/payments/ledger/tables'
import { cardAccount, openingBalance } from '#modules/stored-value'
import { cards } from '#modules/stored-value/cards/tables'
import { stores } from '#modules/stores/directory/tables'
import { type Reader, total } from '#platform/database/index'
import { orders } from '../orders/tables.js'

const MAX_SHOWN = 50

/** What happened to a card since its owner got it, newest first, down to what it held then. */
export async function cardActivity(reader: Reader, cardId: string, limit = MAX_SHOWN): Promise<CardActivity[]> {
  // An order's hold, and its release or settlement, are one thing to the customer. One that fell through is nothing.
  const kind = sql<
    CardActivity['kind']
  >`case when ${postings.kind} in ('hold', 'release') then 'order' else ${postings.kind} end`
  const at = max(postings.postedAt)
  const debitedCents = total(entries.amountCents)

  const rows = await reader
    .select({
      subjectId: postings.subjectId,
      kind,
      at,
      debitedCents,
      storeName: max(stores.name),
      orderId: max(orders.id),
      channel: max(orders.channel),
      status: max(orders.status),
    })
    .from(entries)
    .innerJoin(postings, eq(postings.id, entries.postingId))
    .innerJoin(cards, eq(cards.id, cardId))
    .leftJoin(stores, eq(stores.storeNumber, postings.storeNumber))
    .leftJoin(orders, eq(orders.id, postings.subjectId))
    .where(and(eq(entries.account, cardAccount(cardId)), gte(postings.postedAt, cards.registeredAt)))
    .groupBy(postings.subjectId, kind)
    .having(ne(debitedCents, 0))
    .orderBy(desc(at), kind)
    .limit(limit)

  const activity = rows.map((row) => ({
    id: `${row.kind}:${row.subjectId}`,
    kind: row.channel === 'counter' ? nameAtCounter(row) : row.kind,
    amountCents: -row.debitedCents,
    at: row.at ?? 0,
    storeName: row.storeName,
    receiptId: row.kind === 'reload' || row.kind === 'auto_reload' ? row.subjectId : row.orderId,
  }))
  const opening = rows.length < limit ? await openingBalance(reader, cardId) : undefined
  if (!opening) return activity
  const { isGift, ...line } = opening
  return [...activity, { ...line, id: 'opening', kind: isGift ? 'gift' : 'import', storeName: null, receiptId: null }]
}

function nameAtCounter({ kind, status }: { kind: CardActivity['kind']; status: string | null }): CardActivity['kind'] {
  if (kind === 'order') return 'counter_sale'
  return status === 'cancelled' ? 'till_void' : kind
}
