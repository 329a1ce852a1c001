import { and, eq, lt, max, min } from 'drizzle-orm'
import { entries, postings } from '#modules/payments/ledger/tables'
import { type Reader, total } from '#platform/database/index'
import { type Given, preparedRow } from '#platform/database/prepared'
import { cardAccount } from './post-to-cards.js'
import { cards } from './tables.js'

interface OpeningBalance {
  amountCents: number
  at: number
  /** Nothing but its gift had touched the card. */
  isGift: boolean
}

const sumEarlierEntries = preparedRow((reader: Reader, cardId: Given<string>, account: Given<string>) =>
  reader
    .select({
      debitedCents: total(entries.amountCents),
      at: max(cards.registeredAt),
      firstKind: min(postings.kind),
      lastKind: max(postings.kind),
    })
    .from(entries)
    .innerJoin(postings, eq(postings.id, entries.postingId))
    .innerJoin(cards, eq(cards.id, cardId))
    .where(and(eq(entries.account, account), lt(postings.postedAt, cards.registeredAt))),
)

/** What a card already held when it joined its owner's account, if anything. */
export async function openingBalance(reader: Reader, cardId: string): Promise<OpeningBalance | undefined> {
  const row = await sumEarlierEntries(reader, cardId, cardAccount(cardId))
  if (!row?.at || !row.debitedCents) return undefined
  return { amountCents: -row.debitedCents, at: row.at, isGift: row.firstKind === 'gift' && row.lastKind === 'gift' }
}
