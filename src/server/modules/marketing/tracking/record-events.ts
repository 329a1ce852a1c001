import type { Member } from '#model/member'
import type { TrackedEvent } from '#model/tracking'
import { DAY } from '#platform/clock'
import type { Deps } from '#platform/deps'
import { newId } from '#platform/ids'
import { readPreferences } from '../preferences/choices.js'
import { trackedEvents } from './tables.js'

interface Visitor {
  member: Member | null
  /** Tells one browser from another. Only a keyed hash of it and the date is kept. */
  browser: string
}

/** False, with nothing recorded, for a member who has asked us not to share. */
export async function recordEvents(deps: Deps, { member, browser }: Visitor, events: TrackedEvent[]): Promise<boolean> {
  if (member && !(await readPreferences(deps, member)).sharing) return false

  const occurredAt = deps.clock.now()
  const visit = deps.secrets.sign('visit', `${Math.floor(occurredAt / DAY)} ${browser}`).slice(0, 16)
  const rows = events.map((event) => ({ ...event, id: newId('trk'), visit, occurredAt }))
  await deps.db.tx((tx) => tx.insert(trackedEvents).values(rows))
  return true
}
