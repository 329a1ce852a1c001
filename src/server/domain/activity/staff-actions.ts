import { and, desc, eq, inArray } from 'drizzle-orm'
import type { Outcome, StaffAction } from '#client/shared/activity'
import type { Paged } from '#client/shared/paged'
import type { Staff } from '#client/shared/staff'
import { foldedContains } from '#platform/database/matching'
import { readPage } from '#platform/database/paging'
import type { Deps } from '#platform/deps'
import { newId } from '#platform/ids'
import { fold } from '#platform/text'
import { staffActions } from './tables.js'

type Begun = Pick<StaffAction, 'action' | 'details' | 'ip'> & { staff: Staff; outcome?: Outcome }

/** Written before the action is taken, so that none can happen unrecorded. Returns the entry's id. */
export async function beginAction(deps: Deps, { staff, outcome = 'unknown', ...action }: Begun): Promise<string> {
  const id = newId('act')
  const actor = `${staff.name} (${staff.email})`
  const searchText = fold([actor, action.action, ...Object.values(action.details)].join(' '))
  await deps.db.tx((tx) =>
    tx.insert(staffActions).values({ ...action, id, actorId: staff.id, actor, outcome, searchText, at: Date.now() }),
  )
  return id
}

export async function endAction(deps: Deps, id: string, outcome: Outcome): Promise<void> {
  await deps.db.tx((tx) => tx.update(staffActions).set({ outcome }).where(eq(staffActions.id, id)))
}

export function listActions(
  deps: Deps,
  { q, actions, outcome, page }: { q: string; actions?: string[]; outcome?: Outcome; page: number },
): Promise<Paged<StaffAction>> {
  const wanted = and(
    actions && inArray(staffActions.action, actions),
    outcome && eq(staffActions.outcome, outcome),
    foldedContains(staffActions.searchText, q),
  )
  return readPage(deps.db.read.select().from(staffActions).where(wanted).orderBy(desc(staffActions.id)), page)
}
