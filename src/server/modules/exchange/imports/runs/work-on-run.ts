import { buffer } from 'node:stream/consumers'
import { and, eq } from 'drizzle-orm'
import type { Corrections, Findings, ImportRun, Note } from '#model/imports'
import type { Deps } from '#platform/deps'
import { toDownload } from '../files/write-csv.js'
import { importTable, type Outcome } from '../import-table.js'
import { importers } from '../kinds.js'
import type { ReadOptions } from '../open-table.js'
import { sampleNotes, withoutFlags } from '../report.js'
import { importRuns } from '../tables.js'
import { dropFile, readFile, saveFile } from './run-files.js'
import { findRun } from './runs.js'

const MAX_NOTES = 25

/** Checks a run's file, or imports it once it is confirmed, and records what came of that. */
export async function workOnRun(deps: Deps, runId: string): Promise<void> {
  const run = await findRun(deps.db.read, runId)
  if (run?.status !== 'checking' && run?.status !== 'importing') return
  const dryRun = run.status === 'checking'
  const record = async (change: Partial<ImportRun>): Promise<void> => {
    const isThisRound = and(eq(importRuns.id, runId), eq(importRuns.round, run.round))
    await deps.db.tx((tx) => tx.update(importRuns).set(change).where(isThisRound))
  }

  let percentWritten = 0
  const outcome = await importTable(deps, importers[run.kind], await buffer(readFile(deps, runId, 'upload')), {
    ...toReadOptions(run.corrections),
    dryRun,
    skipInvalid: true,
    async onProgress(share) {
      if (Math.floor(share * 100) === percentWritten) return
      percentWritten = Math.floor(share * 100)
      await record({ percentWritten })
    },
  })
  if (!outcome.ok) {
    const { reason, reading = null } = outcome.error
    return record({ status: 'checked', refusal: withoutFlags(reason), reading, findings: null })
  }

  await saveFile(deps, runId, 'rejected', toDownload(outcome.value.rejectedRows()))
  const findings = collectFindings(outcome.value)
  await record({ status: dryRun ? 'checked' : 'done', refusal: null, reading: outcome.value.reading, findings })
  if (!dryRun) await dropFile(deps, runId, 'upload')
}

function toReadOptions({ fields, ...choices }: Corrections): ReadOptions {
  const chosen = Object.entries(fields)
  return {
    ...choices,
    map: Object.fromEntries(chosen.flatMap(([column, field]) => (field ? [[field, `#${column}`]] : []))),
    ignored: chosen.flatMap(([column, field]) => (field ? [] : `#${column}`)),
  }
}

function collectFindings({ report: { skipped, warnings, ...counts }, changes, totals }: Outcome): Findings {
  const some = (notes: Note[]): Note[] =>
    sampleNotes(notes, MAX_NOTES).map(({ row, reason }) => ({ row, reason: withoutFlags(reason) }))
  return {
    ...counts,
    skippedCount: skipped.length,
    warningCount: warnings.length,
    skipped: some(skipped),
    warnings: some(warnings),
    changes,
    totals,
  }
}
