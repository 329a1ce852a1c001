import { and, eq, gte, min, ne } from 'drizzle-orm'
import { TASKS, type Task, type TaskName } from '#model/feed'
import type { Channel } from '#model/order'
import { orders } from '#modules/sales/orders/tables'
import { openingBalance } from '#modules/stored-value'
import { cardLoads, cards } from '#modules/stored-value/cards/tables'
import { DAY } from '#platform/clock'
import type { Reader } from '#platform/database/index'
import { type Given, prepared, preparedRow } from '#platform/database/prepared'
import type { Deps } from '#platform/deps'
import { dateAt, startOfDate } from '#platform/local-dates'
import { feedSightings } from './tables.js'

const DONE_SHOWN_MS = 2 * DAY

type Sighting = typeof feedSightings.$inferSelect.name

const selectFirstSales = prepared((reader: Reader, memberId: Given<string>) =>
  reader
    .select({ channel: orders.channel, at: min(orders.placedAt) })
    .from(orders)
    .where(and(eq(orders.memberId, memberId), ne(orders.status, 'cancelled')))
    .groupBy(orders.channel),
)

const selectFirstReload = preparedRow((reader: Reader, memberId: Given<string>) =>
  reader
    .select({ at: min(cardLoads.createdAt) })
    .from(cardLoads)
    .where(and(eq(cardLoads.memberId, memberId), eq(cardLoads.status, 'landed'))),
)

const selectFirstCardSince = preparedRow((reader: Reader, memberId: Given<string>, since: Given<number>) =>
  reader
    .select({ id: cards.id })
    .from(cards)
    .where(and(eq(cards.memberId, memberId), gte(cards.registeredAt, since)))
    .orderBy(cards.registeredAt, cards.id)
    .limit(1),
)

const selectSightings = prepared((reader: Reader, memberId: Given<string>) =>
  reader.select({ name: feedSightings.name }).from(feedSightings).where(eq(feedSightings.memberId, memberId)),
)

/** Read from what the member has really done, so no event can be missed. */
async function completions(reader: Reader, memberId: string): Promise<Record<TaskName, number | null>> {
  const [sales, reloaded] = await Promise.all([selectFirstSales(reader, memberId), selectFirstReload(reader, memberId)])
  const first = (channel: Channel) => sales.find((each) => each.channel === channel)?.at ?? null
  return { MOP: first('app'), Purchase: first('counter'), SvcReload: reloaded?.at ?? null }
}

export async function listTasks({ db, clock }: Deps, memberId: string): Promise<Task[]> {
  const [done, seen] = await Promise.all([completions(db.read, memberId), listSightings(db.read, memberId)])
  return TASKS.map((name) => {
    const completedAt = done[name]
    const isSeen = completedAt !== null && (seen.includes(name) || clock.now() - completedAt > DONE_SHOWN_MS)
    return { name, completedAt, isSeen }
  })
}

export async function markTaskSeen(deps: Deps, memberId: string, name: TaskName): Promise<void> {
  if ((await completions(deps.db.read, memberId))[name] !== null) await markSeen(deps, memberId, name)
}

/** What the member's first card held when it joined their account. Null until they have one. */
export async function readInitialBalance(reader: Reader, memberId: string): Promise<number | null> {
  const first = await selectFirstCardSince(reader, memberId, 0)
  return first ? ((await openingBalance(reader, first.id))?.amountCents ?? 0) : null
}

/** True once, on the day that a card was registered. */
export async function takeWelcome(deps: Deps, memberId: string, timeZone: string): Promise<boolean> {
  const { read } = deps.db
  const today = startOfDate(dateAt(deps.clock.now(), timeZone), timeZone)
  if (!(await selectFirstCardSince(read, memberId, today))) return false
  return !(await listSightings(read, memberId)).includes('welcome') && markSeen(deps, memberId, 'welcome')
}

export async function listSightings(reader: Reader, memberId: string): Promise<Sighting[]> {
  return (await selectSightings(reader, memberId)).map(({ name }) => name)
}

async function markSeen(deps: Deps, memberId: string, name: Sighting): Promise<boolean> {
  const added = await deps.db.tx((tx) =>
    tx.insert(feedSightings).values({ memberId, name }).onConflictDoNothing().returning(),
  )
  return added.length > 0
}
