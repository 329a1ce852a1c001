import assert from 'node:assert/strict'
import { and, eq, getTableName, gt, inArray, lte, type SQL } from 'drizzle-orm'
import { getTableConfig, type SQLiteTable } from 'drizzle-orm/sqlite-core'
import { DAY } from './clock.js'
import type { Deps } from './deps.js'
import { jobs } from './jobs/tables.js'
import { formAnswers, sessions, throttles } from './tables.js'

const BATCH_ROWS = 1000

type Expiry = [table: SQLiteTable, isOld: SQL | undefined]

/** An owner's old rows. Every reader checks expiry for itself, so these only free space. The books are never among them. */
export type Expiries = (deps: Deps) => Expiry[]

const platformExpiries: Expiries = ({ clock }) => [
  [sessions, lte(sessions.expiresAt, Date.now())],
  [formAnswers, lte(formAnswers.expiresAt, Date.now())],
  [throttles, lte(throttles.resetsAt, clock.now())],
  [jobs, and(eq(jobs.status, 'failed'), lte(jobs.runAt, clock.now() - 90 * DAY))],
]

/** Returns how many rows went from each table. */
export async function tidyUp(deps: Deps, expiries: Expiries[]): Promise<Record<string, number>> {
  const removed: Record<string, number> = {}
  for (const [table, isOld] of [platformExpiries, ...expiries].flatMap((list) => list(deps)))
    removed[getTableName(table)] = await removeOld(deps, table, isOld)
  return removed
}

/** Looks outside any transaction and deletes a little at a time, so that no order waits for it. */
async function removeOld({ db }: Deps, table: SQLiteTable, isOld: SQL | undefined): Promise<number> {
  const { columns, primaryKeys } = getTableConfig(table)
  const key = columns.find(({ primary }) => primary) ?? primaryKeys[0]?.columns[0]
  assert(key, `${getTableName(table)} has no primary key`)

  let removed = 0
  let after: unknown
  do {
    const isNext = and(after === undefined ? undefined : gt(key, after), isOld)
    const found = await db.read.select({ key }).from(table).where(isNext).orderBy(key).limit(BATCH_ROWS)
    const keys = found.map((row) => row.key)
    const isStillOld = and(inArray(key, keys), isOld)
    if (keys.length > 0) removed += (await db.tx((tx) => tx.delete(table).where(isStillOld).returning({ key }))).length
    after = keys[BATCH_ROWS - 1]
  } while (after !== undefined)
  return removed
}
