import { and, eq, inArray, like, type SQL } from 'drizzle-orm'
import { sum } from '#model/money'
import { entries, postings } from '#modules/payments/ledger/tables'
import { inBatches, type Reader, type Tx } from '#platform/database/index'
import { CARD_PREFIX, cardAccount } from './post-to-cards.js'
import { cards } from './tables.js'
import { type Movement, type Sources, traceMoney } from './trace-money.js'
import { lockWithOwner } from './unowned-cards.js'

/** Where the money of some loads or gifts has gone, through any transfers, merges, replacements and refunds. */
export interface Trail {
  unspent: { cardId: string; sourceId: string; cents: number }[]
  /** By the sale, cash-out or adjustment that has it. */
  spent: { subjectId: string; cents: number }[]
  cardIds: string[]
}

/** A source is a load's purchase or a gift, by its id. */
export async function readTrail(reader: Reader, sourceIds: string[]): Promise<Trail> {
  const { onCards, spentOn } = traceMoney(await readMovements(reader, sourceIds))
  const centsIn = (sources: Sources): number => sum(sourceIds.map((id) => sources.get(id) ?? 0))
  return {
    unspent: sourceIds
      .flatMap((sourceId) =>
        [...onCards].map(([cardId, held]) => ({ cardId, sourceId, cents: held.get(sourceId) ?? 0 })),
      )
      .filter(({ cents }) => cents > 0),
    spent: [...spentOn]
      .map(([subjectId, sources]) => ({ subjectId, cents: centsIn(sources) }))
      .filter(({ subjectId, cents }) => cents > 0 && !sourceIds.includes(subjectId)),
    cardIds: [...onCards.keys()],
  }
}

/** Locks every card on the trail. Money may move on meanwhile, so it reads again until it finds no new card. */
export async function lockTrail(tx: Tx, sourceIds: string[], locked: string[] = []): Promise<Trail> {
  const trail = await readTrail(tx, sourceIds)
  const found = trail.cardIds.filter((id) => !locked.includes(id))
  if (found.length === 0) return trail

  const rows = await tx.select().from(cards).where(inArray(cards.id, found)).orderBy(cards.memberId, cards.id)
  for (const card of rows) await lockWithOwner(tx, card)
  return lockTrail(tx, sourceIds, [...locked, ...found])
}

/** Every movement of every card that shares a subject with the sources, however indirectly. */
async function readMovements(reader: Reader, sourceIds: string[]): Promise<Movement[]> {
  const subjects = new Set(sourceIds)
  const accounts = new Set<string>()
  const byPosting = new Map<string, Movement & { postedAt: number }>()

  for (let next = sourceIds; next.length > 0; ) {
    const touched = await readEach(next, (ids) => readAccounts(reader, ids))
    const unseen = [...new Set(touched)].filter((account) => !accounts.has(account))
    for (const account of unseen) accounts.add(account)

    next = []
    for (const row of await readEach(unseen, (some) => readEntries(reader, inArray(entries.account, some)))) {
      const { id, account, amountCents, ...posting } = row
      const movement = byPosting.get(id) ?? { ...posting, entries: [] }
      movement.entries.push({ cardId: account.slice(CARD_PREFIX.length), amountCents })
      byPosting.set(id, movement)
      if (!subjects.has(row.subjectId)) next.push(row.subjectId)
      subjects.add(row.subjectId)
    }
  }
  return [...byPosting].sort(([a, x], [b, y]) => x.postedAt - y.postedAt || (a < b ? -1 : 1)).map(([, each]) => each)
}

async function readEach<Row>(keys: string[], read: (some: string[]) => Promise<Row[]>): Promise<Row[]> {
  const batches: Row[][] = []
  for (const some of inBatches(keys)) batches.push(await read(some))
  return batches.flat()
}

async function readAccounts(reader: Reader, subjectIds: string[]): Promise<string[]> {
  const isOfSubject = inArray(postings.subjectId, subjectIds)
  const found = await readEntries(reader, and(isOfSubject, like(entries.account, cardAccount('%'))))
  return found.map(({ account }) => account)
}

function readEntries(reader: Reader, which: SQL | undefined) {
  const { id, kind, postedAt, subjectId } = postings
  return reader
    .select({ id, kind, postedAt, subjectId, account: entries.account, amountCents: entries.amountCents })
    .from(entries)
    .innerJoin(postings, eq(id, entries.postingId))
    .where(which)
}
