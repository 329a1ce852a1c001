import { eq } from 'drizzle-orm'
import { z } from 'zod'
import { CHORES, type Chore, type ChoreRun, type ChoreState } from '#model/operations'
import { listStaff } from '#modules/identity'
import { readSettings } from '#modules/settings'
import { DAY, HOUR } from '#platform/clock'
import type { Reader, Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { advanceFact, readFact, writeFact } from '#platform/facts'
import { enqueue, jobType } from '#platform/jobs/queue'
import { jobs } from '#platform/jobs/tables'

const LAST_NIGHT = 'chores:night'
const MAX_PROBLEMS_KEPT = 20

const chore = z.enum(CHORES)
export const choreJob = jobType('operations.chore', z.object({ chore }))
export const alertOwnerJob = jobType(
  'operations.alert',
  z.object({ email: z.string(), chore, problems: z.array(z.string()) }),
)

const buildJobId = (name: Chore): string => `chore:${name}`

/**
 * Every node asks every minute, and one of them queues each night's chores: at the hour or, if none was running
 * then, as soon as one is. This keeps real time. A new installation begins with the coming night.
 */
export async function queueNightlyChores(deps: Deps, now = Date.now()): Promise<void> {
  const { nightlyHourUtc, backupsKept } = await readSettings(deps)
  const night = new Date(now - ((now - nightlyHourUtc * HOUR) % DAY)).toISOString()
  const last = await readFact(deps.db.read, LAST_NIGHT)
  if (last && last >= night) return

  await deps.db.tx(async (tx) => {
    if (!last) return writeFact(tx, LAST_NIGHT, night)
    if (!(await advanceFact(tx, LAST_NIGHT, night))) return
    for (const name of CHORES) if (name !== 'backup' || backupsKept > 0) await queue(deps, tx, name)
  })
}

export function requestChore(deps: Deps, name: Chore): Promise<void> {
  return deps.db.tx((tx) => queue(deps, tx, name))
}

/** Problems are also logged, and emailed to every owner. */
export function recordChore(deps: Deps, name: Chore, found: string[]): Promise<void> {
  const problems = found.slice(0, MAX_PROBLEMS_KEPT)
  if (found.length > 0) deps.log.error({ chore: name, problems, count: found.length }, 'a nightly chore found problems')

  return deps.db.tx(async (tx) => {
    const at = Date.now()
    const lastGoodAt = found.length === 0 ? at : ((await readLastRun(tx, name))?.lastGoodAt ?? null)
    await writeFact(tx, buildJobId(name), JSON.stringify({ at, problems, lastGoodAt } satisfies ChoreRun))
    if (found.length === 0) return
    for (const { role, email } of await listStaff(tx)) {
      if (role === 'owner') await enqueue(deps, tx, alertOwnerJob, { email, chore: name, problems })
    }
  })
}

export async function readChores({ db: { read } }: Deps): Promise<ChoreState[]> {
  const stateOf = async (name: Chore): Promise<ChoreState> => ({
    chore: name,
    isQueued:
      (
        await read
          .select()
          .from(jobs)
          .where(eq(jobs.id, buildJobId(name)))
      ).length > 0,
    lastRun: await readLastRun(read, name),
  })
  return Promise.all(CHORES.map(stateOf))
}

function queue(deps: Deps, tx: Tx, name: Chore): Promise<void> {
  return enqueue(deps, tx, choreJob, { chore: name }, { id: buildJobId(name) })
}

async function readLastRun(reader: Reader, name: Chore): Promise<ChoreRun | null> {
  return JSON.parse((await readFact(reader, buildJobId(name))) ?? 'null')
}
