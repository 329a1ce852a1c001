import type { NightlyTask } from '#model/operations'
import type { Deps } from '#platform/deps'
import { handle, type JobHandler } from '#platform/jobs/queue'
import { runOwnCommand } from '#platform/own-command'
import { sendEmail } from '#server/send-email'
import { nightlyAlertEmail } from '#views/operations/health/emails/nightly-alert'
import { replicaAlertEmail } from '#views/operations/health/emails/replica-alert'
import { nightlyBackupFile, pruneBackups } from '../backups/local-backups.js'
import { checkOffsiteCopies } from '../backups/offsite-copies.js'
import { uploadBackup } from '../backups/stored-backups.js'
import { alertOwnerJob, nightlyTaskJob, recordNightlyRun } from './nightly-tasks.js'
import { replicaAlertJob } from './watch-replica.js'

export const healthJobs: JobHandler[] = [
  handle(nightlyTaskJob, async (deps, { chore }) => {
    await recordNightlyRun(deps, chore, await runNightlyTask(deps, chore).catch((error: Error) => [error.message]))
  }),
  handle(alertOwnerJob, (deps, { email, chore, problems }) =>
    sendEmail(deps, { email }, (site) => nightlyAlertEmail(site, chore, problems)),
  ),
  handle(replicaAlertJob, (deps, { email, copiedAt, problem }) =>
    sendEmail(deps, { email }, (site) => replicaAlertEmail(site, copiedAt, problem)),
  ),
]

async function runNightlyTask(deps: Deps, chore: NightlyTask): Promise<string[]> {
  if (chore === 'backup') return backUp(deps).then(() => [])
  const { problems = [] } = (await runOwnCommand(deps, chore)) as { problems?: string[] }
  return problems
}

async function backUp(deps: Deps): Promise<void> {
  const file = nightlyBackupFile(deps)
  await runOwnCommand(deps, 'backup', file)
  // Only once there is a new one, so that a run of failures leaves the last good ones alone.
  await pruneBackups(deps)
  await uploadBackup(deps, file)
  await checkOffsiteCopies(deps)
}
