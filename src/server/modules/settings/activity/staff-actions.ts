import { and, desc, eq, inArray, ne, sql } from 'drizzle-orm'
import type { Changes, Outcome, StaffAction } from '#model/activity'
import type { Paged } from '#model/paged'
import type { Staff } from '#model/staff'
import { searchRows } from '#platform/database/matching'
import { readPage, rowsThrough } from '#platform/database/paging'
import type { Deps } from '#platform/deps'
import { newId } from '#platform/ids'
import { staffActions } from './tables.js'

type Begun = Pick<StaffAction, 'action' | 'details' | 'ip'> & { staff: Staff; outcome?: Outcome }

/** Written before the action is taken, so that none can happen unrecorded. Returns the entry's id. */
export async function beginAction(deps: Deps, { staff, outcome = 'unknown', ...action }: Begun): Promise<string> {
  const id = newId('act')
  const actor = `${staff.name} (${staff.email})`
  await deps.db.tx((tx) =>
    tx.insert(staffActions).values({ ...action, id, actorId: staff.id, actor, outcome, at: Date.now() }),
  )
  return id
}

export async function endAction(deps: Deps, id: string, outcome: Outcome, changes?: Changes): Promise<void> {
  await deps.db.tx((tx) => tx.update(staffActions).set({ outcome, changes }).where(eq(staffActions.id, id)))
}

/** The last time that an action was done to the thing with this id. */
export function findLastAction(deps: Deps, action: string, subjectId: string): Promise<StaffAction | undefined> {
  const { id, details, outcome } = staffActions
  const isAboutIt = sql`${details} like ${`%"${subjectId}"%`}`
  const wasDone = and(eq(staffActions.action, action), ne(outcome, 'refused'), isAboutIt)
  return deps.db.read.select().from(staffActions).where(wasDone).orderBy(desc(id)).limit(1).get()
}

export async function listActions(
  deps: Deps,
  { q, actions, outcome, page }: { q: string; actions?: string[]; outcome?: Outcome; page: number },
): Promise<Paged<StaffAction>> {
  const { id, actor, action, details, changes } = staffActions
  const where = and(actions && inArray(action, actions), outcome && eq(staffActions.outcome, outcome))
  const haystack = { id, texts: [actor, action, details, sql`coalesce(${changes}, '')`] }
  const wanted = and(where, await searchRows(deps.db.read, haystack, q, { where, limit: rowsThrough(page) }))
  return readPage(deps.db.read.select().from(staffActions).where(wanted).orderBy(desc(staffActions.id)), page)
}
