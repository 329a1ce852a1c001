import { and, eq, inArray, isNull, like, lt, ne, or, type SQL, sql } from 'drizzle-orm'
import { entries, postings } from '#modules/payments/ledger/tables'
import { payments, purchases } from '#modules/payments/purchases/tables'
import { cardLoads, cards } from '#modules/stored-value/cards/tables'
import { total } from '#platform/database/index'
import type { Check } from './check.js'

const owedCents = sql`-${total(entries.amountCents)}`

function cardsWhose(balances: SQL | undefined): Check['find'] {
  return (read) =>
    read
      .select({ id: cards.id })
      .from(cards)
      .leftJoin(entries, eq(entries.account, sql`'card:' || ${cards.id}`))
      .groupBy(cards.id, cards.balanceCents)
      .having(balances)
}

export const cardChecks: Check[] = [
  { problem: 'has a balance that differs from its entries', find: cardsWhose(ne(owedCents, cards.balanceCents)) },
  { problem: 'is overdrawn', find: cardsWhose(or(lt(cards.balanceCents, 0), lt(owedCents, 0))) },
  {
    problem: 'is in the ledger, but is no card',
    find: (read) =>
      read
        .selectDistinct({ id: entries.account })
        .from(entries)
        .leftJoin(cards, eq(cards.id, sql`substr(${entries.account}, 6)`))
        .where(and(like(entries.account, 'card:%'), isNull(cards.id))),
  },
  {
    problem: 'has card money on hold, but no attempt under way',
    find: (read) =>
      read
        .select({ id: postings.subjectId })
        .from(entries)
        .innerJoin(postings, eq(postings.id, entries.postingId))
        .leftJoin(
          purchases,
          and(eq(purchases.subjectId, postings.subjectId), inArray(purchases.status, ['authorizing', 'capturing'])),
        )
        .where(and(eq(entries.account, 'held'), isNull(purchases.id)))
        .groupBy(postings.subjectId)
        .having(ne(total(entries.amountCents), 0)),
  },
  {
    problem: 'is a load that differs from its charge or from what reached the card',
    find: (read) =>
      read
        .select({ id: cardLoads.purchaseId })
        .from(cardLoads)
        .leftJoin(payments, and(eq(payments.id, cardLoads.paymentId), eq(payments.status, 'captured')))
        .leftJoin(
          entries,
          and(
            eq(entries.postingId, sql`'load:' || ${cardLoads.purchaseId}`),
            eq(entries.account, sql`'card:' || ${cardLoads.cardId}`),
          ),
        )
        .where(
          and(
            eq(cardLoads.status, 'landed'),
            or(
              ne(sql`coalesce(${payments.amountCents}, 0)`, cardLoads.amountCents),
              ne(sql`-coalesce(${entries.amountCents}, 0)`, cardLoads.amountCents),
            ),
          ),
        ),
  },
  {
    problem: 'is in the ledger, but has no load',
    find: (read) =>
      read
        .select({ id: postings.id })
        .from(postings)
        .leftJoin(cardLoads, and(eq(cardLoads.purchaseId, postings.subjectId), eq(cardLoads.status, 'landed')))
        .where(and(inArray(postings.kind, ['reload', 'auto_reload']), isNull(cardLoads.purchaseId))),
  },
]
