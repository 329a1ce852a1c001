import type { OffsiteCopies } from '#model/operations'
import { readSettings, type Settings } from '#modules/settings'
import { HOUR, MINUTE } from '#platform/clock'
import type { Deps } from '#platform/deps'
import { openBucket } from '#platform/gateways/s3'
import { readKeyValue, writeKeyValue } from '#platform/key-values'
import { readReplicaTime } from '#platform/litestream'
import { findBucket, listStoredBackups } from './stored-backups.js'

const KEY = 'offsite-copies'
const MAX_REPLICA_AGE_MS = 5 * MINUTE
const MAX_BACKUP_AGE_MS = 26 * HOUR

type Finding = Pick<OffsiteCopies, 'replicaAt' | 'backupAt' | 'problem'>

const NOTHING: Finding = { replicaAt: null, backupAt: null, problem: null }

/**
 * Asks the bucket what it holds, and keeps the answer. A server does so each minute. Keeping it is itself a change for
 * Litestream to copy, so a replica that works is never much older than that, however quiet the night.
 */
export async function checkOffsiteCopies(deps: Deps): Promise<OffsiteCopies> {
  const settings = await readSettings(deps)
  const bucket = findBucket(settings)
  if (!bucket) return readOffsiteCopies(deps)

  const finding: Finding = { ...(await readFinding(deps, settings)), problem: null }
  const noteProblem = ({ message }: Error): void => {
    finding.problem = message
  }
  // Litestream is told of its bucket by the environment, whatever the console says.
  const replicaBucket = deps.env.s3 ? openBucket(deps.env.s3) : bucket
  await Promise.all([
    listStoredBackups(bucket).then((backups) => {
      finding.backupAt = backups.at(-1)?.storedAt ?? null
    }, noteProblem),
    deps.env.databaseUrl ||
      readReplicaTime(replicaBucket).then((at) => {
        finding.replicaAt = at
      }, noteProblem),
  ])
  const kept = JSON.stringify({ place: nameBucket(settings), checkedAt: Date.now(), finding })
  await deps.db.tx((tx) => writeKeyValue(tx, KEY, kept))
  return readOffsiteCopies(deps)
}

/** As last found. It contacts nobody. */
export async function readOffsiteCopies(deps: Deps): Promise<OffsiteCopies> {
  const settings = await readSettings(deps)
  const needsReplica = !deps.env.databaseUrl
  const now = Date.now()
  if (!findBucket(settings)) return { ...NOTHING, state: 'no_bucket', needsReplica, ageMs: null }

  const found = await readFinding(deps, settings)
  const finding = { ...found, replicaAt: needsReplica ? found.replicaAt : null }
  const times = [finding.replicaAt, finding.backupAt].filter((at) => at !== null)
  const ageMs = times.length > 0 ? Math.max(0, now - Math.max(...times)) : null
  return { ...finding, state: judge(finding, needsReplica, now), needsReplica, ageMs }
}

function judge({ replicaAt, backupAt }: Finding, needsReplica: boolean, now: number): OffsiteCopies['state'] {
  if (replicaAt !== null) return now - replicaAt > MAX_REPLICA_AGE_MS ? 'replica_stalled' : 'current'
  if (backupAt === null) return 'no_copy'
  if (now - backupAt > MAX_BACKUP_AGE_MS) return 'backup_overdue'
  return needsReplica ? 'nightly_only' : 'current'
}

/** What was found in another bucket says nothing of this one. */
async function readFinding(deps: Deps, settings: Settings): Promise<Finding> {
  const { place, finding } = JSON.parse((await readKeyValue(deps.db.read, KEY)) ?? '{}')
  return place === nameBucket(settings) ? finding : NOTHING
}

function nameBucket({ s3Endpoint, s3Bucket }: Settings): string {
  return `${s3Endpoint}/${s3Bucket}`
}
