import { z } from 'zod'
import { listOwners } from '#modules/identity'
import { MINUTE } from '#platform/clock'
import type { Deps } from '#platform/deps'
import { enqueue, jobType } from '#platform/jobs/queue'
import { readKeyValue, writeKeyValue } from '#platform/key-values'
import { checkOffsiteCopies } from '../backups/offsite-copies.js'

const LAST_ALERT = 'offsite-copies:alerted'
/** A server that was stopped for a while finds an old replica, which Litestream is about to bring up to date. */
const SETTLING_MS = 2 * MINUTE

export const replicaAlertJob = jobType(
  'operations.replica-alert',
  z.object({ email: z.string(), copiedAt: z.number(), problem: z.string().nullable() }),
)

/** Emails the owners when a replica stops growing, once for each time that it does. Only SQLite's one node has one. */
export async function watchReplica(deps: Deps, servingSince: number): Promise<void> {
  const { state, replicaAt: copiedAt, problem } = await checkOffsiteCopies(deps)
  if (state !== 'replica_stalled' || copiedAt === null || Date.now() - servingSince < SETTLING_MS) return

  await deps.db.tx(async (tx) => {
    if ((await readKeyValue(tx, LAST_ALERT)) === String(copiedAt)) return
    await writeKeyValue(tx, LAST_ALERT, String(copiedAt))
    deps.log.error({ copiedAt, problem }, 'the copy of the database off this machine has stopped growing')
    for (const { email } of await listOwners(tx)) await enqueue(deps, tx, replicaAlertJob, { email, copiedAt, problem })
  })
}
