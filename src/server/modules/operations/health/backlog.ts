import { statfs } from 'node:fs/promises'
import { and, count, eq, isNotNull, lte, type SQL } from 'drizzle-orm'
import { countOpenUnmatched, listOpenPayments } from '#modules/payments'
import type { Deps } from '#platform/deps'
import { jobs } from '#platform/jobs/tables'

interface Backlog {
  jobs: Record<'due' | 'retrying' | 'failed', number>
  /** Refunds that failed, and whatever a provider is slow to settle. */
  openPayments: number
  unmatchedPayments: number
}

export async function readBacklog(deps: Deps): Promise<Backlog> {
  const countJobs = async (status: 'waiting' | 'failed', ...more: SQL[]): Promise<number> => {
    const wanted = and(eq(jobs.status, status), ...more)
    return (await deps.db.read.select({ jobs: count() }).from(jobs).where(wanted).get())?.jobs ?? 0
  }
  return {
    jobs: {
      due: await countJobs('waiting', lte(jobs.runAt, deps.clock.now()), lte(jobs.leasedUntil, Date.now())),
      retrying: await countJobs('waiting', isNotNull(jobs.lastError)),
      failed: await countJobs('failed'),
    },
    openPayments: (await listOpenPayments(deps)).length,
    unmatchedPayments: (await countOpenUnmatched(deps.db.read)).all,
  }
}

export async function freeBytesIn(folder: string): Promise<number> {
  const { bavail, bsize } = await statfs(folder)
  return bavail * bsize
}
