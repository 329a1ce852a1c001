import { and, desc, eq, gt, inArray, isNull, lte, or } from 'drizzle-orm'
import type { FeedCard } from '#model/feed'
import type { Reader } from '#platform/database/index'
import { type Given, prepared } from '#platform/database/prepared'
import type { Deps } from '#platform/deps'
import { feedCards } from './tables.js'

const MAX_LIVE_CARDS = 50

export function listFeedCards(reader: Reader): Promise<FeedCard[]> {
  return reader.select().from(feedCards).orderBy(desc(feedCards.rank), desc(feedCards.id))
}

export function findFeedCard(reader: Reader, id: string): Promise<FeedCard | undefined> {
  return reader.select().from(feedCards).where(eq(feedCards.id, id)).get()
}

export const listMemberCards = prepared((reader: Reader, now: Given<number>) =>
  selectLive(reader, now, ['everyone', 'members']),
)

export const listGuestCards = prepared((reader: Reader, now: Given<number>) =>
  selectLive(reader, now, ['everyone', 'guests', 'carousel']),
)

function selectLive(reader: Reader, now: Given<number>, audiences: FeedCard['audience'][]) {
  const { audience, startsAt, endsAt, rank, id } = feedCards
  return reader
    .select()
    .from(feedCards)
    .where(
      and(inArray(audience, audiences), or(isNull(startsAt), lte(startsAt, now)), or(isNull(endsAt), gt(endsAt, now))),
    )
    .orderBy(desc(rank), desc(id))
    .limit(MAX_LIVE_CARDS)
}

export async function saveFeedCard(deps: Deps, card: FeedCard): Promise<void> {
  await deps.db.tx((tx) => tx.insert(feedCards).values(card).onConflictDoUpdate({ target: feedCards.id, set: card }))
}

export async function removeFeedCard(deps: Deps, id: string): Promise<void> {
  await deps.db.tx((tx) => tx.delete(feedCards).where(eq(feedCards.id, id)))
}
