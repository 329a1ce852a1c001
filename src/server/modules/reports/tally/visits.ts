import { lt } from 'drizzle-orm'
import type { visitStepped } from '#modules/marketing'
import { DAY } from '#platform/clock'
import type { Tx } from '#platform/database/index'
import type { EventOf } from '#platform/events/outbox'
import { countedSteps, funnelByStep } from '../tables.js'
import type { Sheet } from './sheet.js'

/** A visit counts once for each step, however often it takes it. */
export async function countVisits(tx: Tx, batch: EventOf<typeof visitStepped>[], sheet: Sheet): Promise<void> {
  const steps = batch.map(({ subjectId, data, occurredAt }) => ({ visit: subjectId, step: data.step, occurredAt }))
  for (const { step, occurredAt } of await tx.insert(countedSteps).values(steps).onConflictDoNothing().returning()) {
    sheet.add(funnelByStep, { at: occurredAt, item: step }, { visits: 1 })
  }
  // A visit lasts a day at most.
  const earliest = Math.min(...steps.map(({ occurredAt }) => occurredAt))
  await tx.delete(countedSteps).where(lt(countedSteps.occurredAt, earliest - 2 * DAY))
}
