import { and, desc, eq, type SQL, sql } from 'drizzle-orm'
import type { Currency } from '#model/money'
import type { Paged } from '#model/paged'
import type { CardBatch } from '#model/till'
import { inBatches, type Tx, total } from '#platform/database/index'
import { searchRows } from '#platform/database/matching'
import { readPage } from '#platform/database/paging'
import type { Deps } from '#platform/deps'
import { sha256 } from '#platform/ids'
import { fail, ok, type Result } from '#platform/result'
import { newCard } from '../cards/new-card.js'
import { cards } from '../cards/tables.js'
import { batchCards, cardBatches } from './tables.js'

type Wanted = { requestId: string; name: string; currency: Currency; size: number }

/** The cards are empty and inactive, so a stolen box is worth nothing. Returns the batch's id. */
export function makeBatch(
  deps: Deps,
  { requestId, ...wanted }: Wanted,
): Promise<Result<string, { code: 'REQUEST_CONFLICT' }>> {
  const { name, currency, size } = wanted
  const batchId = `bat_${sha256(requestId).slice(0, 20)}`

  return deps.db.tx(async (tx) => {
    const batch = { ...wanted, id: batchId, createdAt: deps.clock.now() }
    const [added] = await tx.insert(cardBatches).values(batch).onConflictDoNothing().returning()
    if (!added) {
      const earlier = await tx.select().from(cardBatches).where(eq(cardBatches.id, batchId)).get()
      const isSame = earlier?.name === name && earlier.currency === currency && earlier.size === size
      return isSame ? ok(batchId) : fail({ code: 'REQUEST_CONFLICT' })
    }

    const cardIds = await addInactiveCards(deps, tx, currency, size)
    const places = cardIds.map((cardId, index) => ({ cardId, batchId, position: index + 1 }))
    for (const rows of inBatches(places)) await tx.insert(batchCards).values(rows)
    return ok(batchId)
  })
}

/** A random number that is already taken is skipped, and made up for. */
async function addInactiveCards(deps: Deps, tx: Tx, currency: Currency, count: number): Promise<string[]> {
  const ids: string[] = []
  while (ids.length < count) {
    const length = Math.min(500, count - ids.length)
    const rows = Array.from({ length }, () => ({ ...newCard(deps, currency), status: 'inactive' as const }))
    const added = await tx.insert(cards).values(rows).onConflictDoNothing().returning({ id: cards.id })
    ids.push(...added.map(({ id }) => id))
  }
  return ids
}

function batchesWhere(deps: Deps, matches: SQL | undefined) {
  const { id, name, currency, size, createdAt } = cardBatches
  const activated = total(sql`case when ${cards.status} <> 'inactive' then 1 end`)
  return deps.db.read
    .select({ id, name, currency, createdAt, cards: size, activated })
    .from(cardBatches)
    .innerJoin(batchCards, eq(batchCards.batchId, id))
    .innerJoin(cards, eq(cards.id, batchCards.cardId))
    .where(matches)
    .groupBy(id)
    .orderBy(desc(createdAt), id)
}

export async function listBatches(
  deps: Deps,
  { q, currency, page }: { q: string; currency?: Currency; page: number },
): Promise<Paged<CardBatch>> {
  const named = await searchRows(deps.db.read, { id: cardBatches.id, texts: [cardBatches.name] }, q)
  return readPage(batchesWhere(deps, and(currency && eq(cardBatches.currency, currency), named)), page)
}

/** Only the cards that are still inactive: the code of one that holds money is never shown again. */
export async function cardsToPrint(
  deps: Deps,
  batchId: string,
): Promise<{ position: number; number: string; pin: string }[] | undefined> {
  const { read } = deps.db
  if (!(await read.select().from(cardBatches).where(eq(cardBatches.id, batchId)).get())) return undefined
  const rows = await read
    .select({ position: batchCards.position, number: cards.number, sealedPin: cards.sealedPin })
    .from(batchCards)
    .innerJoin(cards, eq(cards.id, batchCards.cardId))
    .where(and(eq(batchCards.batchId, batchId), eq(cards.status, 'inactive')))
    .orderBy(batchCards.position)
  return rows.map(({ sealedPin, ...card }) => ({ ...card, pin: sealedPin ? deps.secrets.unseal(sealedPin) : '' }))
}
