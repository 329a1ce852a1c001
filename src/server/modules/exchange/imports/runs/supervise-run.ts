import { and, eq, lte, sql } from 'drizzle-orm'
import { MINUTE, SECOND } from '#platform/clock'
import type { Deps } from '#platform/deps'
import { enqueue } from '#platform/jobs/queue'
import { importRuns } from '../tables.js'
import { isUnderWay, superviseRunJob } from './runs.js'
import { startChild } from './start-child.js'

const LEASE_MS = MINUTE
const RENEW_MS = 15 * SECOND
const MAX_ATTEMPTS = 3

/**
 * Starts a process for a run that nobody is working on, and looks again until the run is over. It doesn't wait for the
 * process, which would hold up the job queue. If a node dies, another carries on, since a second run finishes a first.
 */
export async function superviseRun(deps: Deps, { runId }: { runId: string }): Promise<void> {
  const isOpen = and(eq(importRuns.id, runId), isUnderWay)
  const claimed = await deps.db.tx(async (tx) => {
    if (!(await tx.select({ id: importRuns.id }).from(importRuns).where(isOpen).get())) return undefined
    await enqueue(deps, tx, superviseRunJob, { runId }, { runAt: deps.clock.now() + RENEW_MS })
    const [run] = await tx
      .update(importRuns)
      .set({ leasedUntil: Date.now() + LEASE_MS, attempts: sql`${importRuns.attempts} + 1` })
      .where(and(isOpen, lte(importRuns.leasedUntil, Date.now())))
      .returning()
    if (!run || run.attempts <= MAX_ATTEMPTS) return run
    await tx.update(importRuns).set({ status: 'stopped' }).where(isOpen)
    return undefined
  })
  if (!claimed) return

  const isThisRound = and(isOpen, eq(importRuns.round, claimed.round))
  const record = (change: Partial<typeof claimed>, warning: string): void => {
    deps.db
      .tx((tx) => tx.update(importRuns).set(change).where(isThisRound))
      .catch((err) => deps.log.warn({ err, runId }, warning))
  }
  const renew = (): void => record({ leasedUntil: Date.now() + LEASE_MS }, "an import's lease could not be renewed")
  const renewing = setInterval(renew, RENEW_MS).unref()
  const child = startChild(deps, { runId }).once('close', (code) => {
    clearInterval(renewing)
    if (code === 0 || claimed.status !== 'checking') return
    // The same file would fail the same way, and somebody is waiting for the answer.
    record({ status: 'stopped' }, "a check's failure could not be recorded")
  })
  // A server that is stopping doesn't wait for an import.
  child.unref()
  child.channel?.unref()
}
