import type { Member } from '#model/member'
import { FUNNEL_STEPS } from '#model/reports'
import type { TrackedEvent } from '#model/tracking'
import { DAY } from '#platform/clock'
import type { Deps } from '#platform/deps'
import { appendQuietly } from '#platform/events/outbox'
import { newId } from '#platform/ids'
import { readPreferences } from '../preferences/choices.js'
import { visitStepped } from './events.js'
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
  const steps = FUNNEL_STEPS.filter((step) => events.some(({ name }) => name === step))
  await deps.db.tx(async (tx) => {
    await tx.insert(trackedEvents).values(rows)
    for (const step of steps) appendQuietly(tx, visitStepped, visit, { step }, occurredAt)
  })
  return true
}
