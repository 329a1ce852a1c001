/** What the installation does for itself each night. Each is also the name of a command. */
export const NIGHTLY_TASKS = ['backup', 'audit', 'tidy'] as const
export type NightlyTask = (typeof NIGHTLY_TASKS)[number]

/** Times are real time. */
export interface NightlyRun {
  at: number
  /** The first few. None means that it went well. */
  problems: string[]
  lastGoodAt: number | null
}

export interface NightlyTaskState {
  chore: NightlyTask
  lastRun: NightlyRun | null
  isQueued: boolean
}

export interface BackupFile {
  name: string
  bytes: number
  madeAt: number
}

/** What the bucket held when it was last asked. Times are real time, and null where there is no such copy. */
export interface OffsiteCopies {
  state: 'current' | 'nightly_only' | 'replica_stalled' | 'backup_overdue' | 'no_copy' | 'no_bucket'
  /** Of the newer of the two. */
  ageMs: number | null
  /** The last change that Litestream copied. */
  replicaAt: number | null
  backupAt: number | null
  /** False on PostgreSQL, which has replication of its own. */
  needsReplica: boolean
  /** Why the bucket could not be asked. The times are then those found earlier. */
  problem: string | null
}

const AGE_UNITS = { day: 86_400_000, hour: 3_600_000, minute: 60_000 }

/** "40 seconds" or "26 hours", in the largest unit of which there are at least two. */
export function describeAge(ms: number): string {
  const [unit, size] = Object.entries(AGE_UNITS).find(([, each]) => ms >= 2 * each) ?? ['second', 1000]
  return new Intl.NumberFormat('en-US', { style: 'unit', unit, unitDisplay: 'long' }).format(Math.floor(ms / size))
}
