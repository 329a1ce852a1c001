import { and, desc, eq, isNotNull } from 'drizzle-orm'
import type { TroubledJob } from '#model/activity'
import type { Paged } from '#model/paged'
import { contains } from '../database/matching.js'
import { readPage } from '../database/paging.js'
import type { Deps } from '../deps.js'
import { JOBS_TOPIC } from './queue.js'
import { jobs } from './tables.js'

/** Jobs whose last attempt went wrong, whether or not another is coming. */
export function listTroubledJobs(
  deps: Deps,
  { q, status, page }: { q: string; status?: TroubledJob['status']; page: number },
): Promise<Paged<TroubledJob>> {
  const wanted = and(isNotNull(jobs.lastError), status && eq(jobs.status, status), contains(jobs.kind, q))
  return readPage(deps.db.read.select().from(jobs).where(wanted).orderBy(desc(jobs.runAt), jobs.id), page)
}

/** Runs one troubled job, or all of them, now and with a fresh count of attempts. Returns how many. */
export function retryJobs(deps: Deps, id?: string): Promise<number> {
  return deps.db.tx(async (tx) => {
    const retried = await tx
      .update(jobs)
      .set({ status: 'waiting', runAt: 0, attempts: 0, lastError: null })
      .where(and(isNotNull(jobs.lastError), id ? eq(jobs.id, id) : undefined))
      .returning({ id: jobs.id })
    deps.signals.emitOnCommit(tx, JOBS_TOPIC)
    return retried.length
  })
}
