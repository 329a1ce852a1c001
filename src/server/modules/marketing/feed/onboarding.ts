import { and, eq, gte, min, ne } from 'drizzle-orm'
import { Temporal } from 'temporal-polyfill'
import { TASKS, type Task, type TaskName } from '#model/feed'
import type { Channel } from '#model/order'
import { orders } from '#modules/sales/orders/tables'
import { openingBalance } from '#modules/stored-value'
import { cardLoads, cards } from '#modules/stored-value/cards/tables'
import { DAY } from '#platform/clock'
import type { Reader } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { feedSightings } from './tables.js'

const DONE_SHOWN_MS = 2 * DAY

type Sighting = typeof feedSightings.$inferSelect.name

/** Read from what the member has really done, so no event can be missed. */
async function completions(reader: Reader, memberId: string): Promise<Record<TaskName, number | null>> {
  const sales = await reader
    .select({ channel: orders.channel, at: min(orders.placedAt) })
    .from(orders)
    .where(and(eq(orders.memberId, memberId), ne(orders.status, 'cancelled')))
    .groupBy(orders.channel)
  const first = (channel: Channel) => sales.find((each) => each.channel === channel)?.at ?? null
  const reloaded = await reader
    .select({ at: min(cardLoads.createdAt) })
    .from(cardLoads)
    .where(and(eq(cardLoads.memberId, memberId), eq(cardLoads.status, 'landed')))
    .get()
  return { MOP: first('app'), Purchase: first('counter'), SvcReload: reloaded?.at ?? null }
}

export async function listTasks({ db, clock }: Deps, memberId: string): Promise<Task[]> {
  const done = await completions(db.read, memberId)
  const seen = await listSightings(db.read, memberId)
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
  const first = await reader
    .select({ id: cards.id })
    .from(cards)
    .where(eq(cards.memberId, memberId))
    .orderBy(cards.registeredAt, cards.id)
    .limit(1)
    .get()
  return first ? ((await openingBalance(reader, first.id))?.amountCents ?? 0) : null
}

/** True once, on the day that a card was registered. */
export async function takeWelcome(deps: Deps, memberId: string, timeZone: string): Promise<boolean> {
  const { read } = deps.db
  const today = Temporal.Instant.fromEpochMilliseconds(deps.clock.now()).toZonedDateTimeISO(timeZone).startOfDay()
  const isNew = and(eq(cards.memberId, memberId), gte(cards.registeredAt, today.epochMilliseconds))
  if (!(await read.select({ id: cards.id }).from(cards).where(isNew).limit(1).get())) return false
  return !(await listSightings(read, memberId)).includes('welcome') && markSeen(deps, memberId, 'welcome')
}

export async function listSightings(reader: Reader, memberId: string): Promise<Sighting[]> {
  const rows = await reader.select().from(feedSightings).where(eq(feedSightings.memberId, memberId))
  return rows.map(({ name }) => name)
}

async function markSeen(deps: Deps, memberId: string, name: Sighting): Promise<boolean> {
  const added = await deps.db.tx((tx) =>
    tx.insert(feedSightings).values({ memberId, name }).onConflictDoNothing().returning(),
  )
  return added.length > 0
}
