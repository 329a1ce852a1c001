import { and, eq, inArray, isNull, like, lt, ne, or, type SQL, sql } from 'drizzle-orm'
import { entries, postings } from '#modules/payments/ledger/tables'
import { payments, purchases } from '#modules/payments/purchases/tables'
import { cardLoads, cards } from '#modules/stored-value/cards/tables'
import { type Reader, total } from '#platform/database/index'
import { type Checks, cardAccount, creditedCents, isCardEntry, orZero } from './check.js'

const owedCents = sql`-${total(entries.amountCents)}`

const cardsWhose = (read: Reader, balances: SQL | undefined) =>
  read
    .select({ id: cards.id })
    .from(cards)
    .leftJoin(entries, eq(entries.account, cardAccount(cards.id)))
    .groupBy(cards.id, cards.balanceCents)
    .having(balances)

export const cardChecks: Checks = (read) => ({
  'has a balance that differs from its entries': cardsWhose(read, ne(owedCents, cards.balanceCents)),
  'is overdrawn': cardsWhose(read, or(lt(cards.balanceCents, 0), lt(owedCents, 0))),
  'is in the ledger, but is no card': read
    .selectDistinct({ id: entries.account })
    .from(entries)
    .leftJoin(cards, eq(cards.id, sql`substr(${entries.account}, 6)`))
    .where(and(like(entries.account, 'card:%'), isNull(cards.id))),
  'has card money on hold, but no attempt under way': read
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
  'is a load that differs from its charge or from what reached the card': read
    .select({ id: cardLoads.purchaseId })
    .from(cardLoads)
    .leftJoin(payments, and(eq(payments.id, cardLoads.paymentId), eq(payments.status, 'captured')))
    .leftJoin(entries, isCardEntry(sql`'load:' || ${cardLoads.purchaseId}`, cardLoads.cardId))
    .where(
      and(
        eq(cardLoads.status, 'landed'),
        or(ne(orZero(payments.amountCents), cardLoads.amountCents), ne(creditedCents, cardLoads.amountCents)),
      ),
    ),
  'is in the ledger, but has no load': read
    .select({ id: postings.id })
    .from(postings)
    .leftJoin(cardLoads, and(eq(cardLoads.purchaseId, postings.subjectId), eq(cardLoads.status, 'landed')))
    .where(and(inArray(postings.kind, ['reload', 'auto_reload']), isNull(cardLoads.purchaseId))),
})
