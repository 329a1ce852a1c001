import { and, eq, gt, inArray, lte, notInArray, type SQL, sql } from 'drizzle-orm'
import { MINUTE } from '../clock.js'
import type { Reader, Tx } from '../database/index.js'
import { type Given, prepared } from '../database/prepared.js'
import type { Deps } from '../deps.js'
import { jobs } from './tables.js'

export const LEASE_MS = MINUTE
/** How many are claimed at a time. */
export const BATCH = 8

export type Job = typeof jobs.$inferSelect

function claimQueries(exceptKinds: string[], skipLocked: SQL) {
  const dueIds = (reader: Reader, now: Given<number>, realNow: Given<number>) => {
    const isDue = and(eq(jobs.status, 'waiting'), lte(jobs.runAt, now), lte(jobs.leasedUntil, realNow))
    return reader
      .select({ id: jobs.id })
      .from(jobs)
      .where(and(isDue, notInArray(jobs.kind, exceptKinds)))
      .orderBy(jobs.runAt, jobs.id)
      .limit(BATCH)
  }
  return {
    findDue: prepared(dueIds),
    lease: prepared((tx: Tx, now: Given<number>, realNow: Given<number>, until: Given<number>) =>
      tx
        .update(jobs)
        .set({ leasedUntil: sql`${until}`, attempts: sql`${jobs.attempts} + 1` })
        .where(sql`${jobs.id} in (${dueIds(tx, now, realNow).getSQL()} ${skipLocked})`)
        .returning(),
    ),
  }
}

/** Gives a function that leases the next few jobs that are due, apart from those of the kinds that it is given. */
export function claimer({ db, clock }: Deps): (exceptKinds?: string[], isExpected?: boolean) => Promise<Job[]> {
  const known = new Map<string, ReturnType<typeof claimQueries>>()

  return async (exceptKinds = [], isExpected = false) => {
    const key = exceptKinds.toSorted().join()
    const queries = known.get(key) ?? claimQueries(exceptKinds, db.skipLocked)
    known.set(key, queries)
    // Looking first keeps an idle server from taking the write lock every second.
    if (!isExpected && (await queries.findDue(db.read, clock.now(), Date.now())).length === 0) return []
    return db.oneTrip((tx) => queries.lease(tx, clock.now(), Date.now(), Date.now() + LEASE_MS))
  }
}

/** However long a job takes, no other node begins it while this one lives. */
export async function renewLeases(deps: Deps, held: Job[]): Promise<void> {
  if (held.length === 0) return
  const ids = held.map(({ id }) => id)
  const isStillHeld = and(inArray(jobs.id, ids), gt(jobs.leasedUntil, 0))
  const lease = { leasedUntil: Date.now() + LEASE_MS }
  await deps.db.tx((tx) => tx.update(jobs).set(lease).where(isStillHeld))
}
