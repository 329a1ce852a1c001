import { and, desc, eq, inArray, sql } from 'drizzle-orm'
import { z } from 'zod'
import type { Corrections, ImportKind, ImportRun } from '#model/imports'
import { DAY } from '#platform/clock'
import type { Reader } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { newId } from '#platform/ids'
import { enqueue, jobType } from '#platform/jobs/queue'
import { fail, ok, type Result } from '#platform/result'
import { importRuns } from '../tables.js'
import { dropFile, saveFile } from './run-files.js'

const RETENTION_MS = 7 * DAY
const FRESH = { leasedUntil: 0, attempts: 0, percentWritten: 0 }

export const superviseRunJob = jobType('imports.tend', z.object({ runId: z.string() }))
export const dropRunJob = jobType('imports.drop', z.object({ runId: z.string() }))

export const isUnderWay = inArray(importRuns.status, ['checking', 'importing'])

type Refusal = { code: 'IMPORT_BUSY' | 'IMPORT_MOVED_ON' }

export function findRun(reader: Reader, id: string): Promise<ImportRun | undefined> {
  return reader.select().from(importRuns).where(eq(importRuns.id, id)).get()
}

export function recentRuns(reader: Reader): Promise<ImportRun[]> {
  return reader.select().from(importRuns).orderBy(desc(importRuns.createdAt), importRuns.id).limit(20)
}

/** A large file takes a gigabyte to check, and two imports would each preview what the other is changing. */
async function isBusy(reader: Reader): Promise<boolean> {
  return Boolean(await reader.select({ id: importRuns.id }).from(importRuns).where(isUnderWay).get())
}

/** Keeps the file and has it checked. Returns the run's id. */
export async function startRun(
  deps: Deps,
  { kind, file, author }: { kind: ImportKind; file: Buffer; author: string },
): Promise<Result<string, Refusal>> {
  if (await isBusy(deps.db.read)) return fail({ code: 'IMPORT_BUSY' })
  const runId = newId('imp')
  const createdAt = deps.clock.now()
  // Queued first, so that even half a file is cleared away.
  await deps.db.tx((tx) => enqueue(deps, tx, dropRunJob, { runId }, { runAt: createdAt + RETENTION_MS }))
  await saveFile(deps, runId, 'upload', file)

  const run = { id: runId, kind, author, createdAt, round: 1, corrections: { fields: {}, defaults: {} }, ...FRESH }
  await deps.db.tx(async (tx) => {
    await tx.insert(importRuns).values({ ...run, status: 'checking' })
    await enqueue(deps, tx, superviseRunJob, { runId })
  })
  return ok(runId)
}

export function correctRun(deps: Deps, run: ImportRun, corrections: Corrections): Promise<Result<undefined, Refusal>> {
  return advance(deps, run, ['checked', 'stopped'], { status: 'checking', corrections })
}

/** Imports the valid rows. `run.round` must be the one whose preview the operator saw. */
export async function confirmRun(deps: Deps, run: ImportRun): Promise<Result<undefined, Refusal>> {
  return run.refusal ? fail({ code: 'IMPORT_MOVED_ON' }) : advance(deps, run, ['checked'], { status: 'importing' })
}

function advance(
  deps: Deps,
  { id, round }: ImportRun,
  from: ImportRun['status'][],
  change: Partial<ImportRun>,
): Promise<Result<undefined, Refusal>> {
  return deps.db.tx(async (tx) => {
    const wasBusy = await isBusy(tx)
    const [moved] = await tx
      .update(importRuns)
      .set({ ...change, ...FRESH, round: sql`${importRuns.round} + 1` })
      .where(and(eq(importRuns.id, id), eq(importRuns.round, round), inArray(importRuns.status, from)))
      .returning({ id: importRuns.id })
    if (!moved || wasBusy) return fail({ code: moved ? 'IMPORT_BUSY' : 'IMPORT_MOVED_ON' })
    await enqueue(deps, tx, superviseRunJob, { runId: id })
    return ok()
  })
}

/** Forgets a run and its files. What it imported stays. */
export async function dropRun(deps: Deps, { runId }: { runId: string }): Promise<void> {
  await deps.db.tx((tx) => tx.delete(importRuns).where(eq(importRuns.id, runId)))
  await dropFile(deps, runId, 'upload')
  await dropFile(deps, runId, 'rejected')
}
