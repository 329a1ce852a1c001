import { setTimeout as sleep } from 'node:timers/promises'
import { setFlagsFromString } from 'node:v8'
import type { Change, Reading, Total } from '#model/imports'
import type { Deps } from '#platform/deps'
import { fail, ok, type Result } from '#platform/result'
import type { Table } from './files/table.js'
import type { Export, Importer } from './kind.js'
import { openTable, type ReadOptions, type Unread } from './open-table.js'
import { newReport, type Report, withoutFlags } from './report.js'
import { findLostCharacters } from './rows/garbled.js'
import { readTextRows } from './rows/match-columns.js'
import { adviceFor } from './rows/suggest-columns.js'

/** Long enough for a server that is waiting for SQLite's write lock to take it. */
const PAUSE_MS = 10
/** Left alone, V8 lets garbage grow to three times what is in use, which for a large file is over a gigabyte. */
const COLLECT_SOONER = '--heap-growing-percent=40'

interface ImportOptions extends ReadOptions {
  dryRun?: boolean
  skipInvalid?: boolean
  /** Told the share that has been written, from 0 to 1. */
  onProgress?(share: number): void | Promise<void>
}

export interface Outcome {
  report: Omit<Report, 'changes'>
  changes: Change[]
  /** False, with nothing written, if invalid rows stopped it. */
  accepted: boolean
  reading: Reading
  totals: Total[]
  /** The skipped rows as the file has them, with their reasons, to be mended and imported again. */
  rejectedRows(): Export
}

/** Checks the whole file, then writes it. It takes over its process, so a server starts a child for it. */
export async function importTable(
  deps: Deps,
  importer: Importer,
  bytes: Buffer,
  options: ImportOptions = {},
): Promise<Result<Outcome, Unread>> {
  setFlagsFromString(COLLECT_SOONER)
  const opened = await openTable(bytes, importer, options)
  if (!opened.ok) return opened
  const { table, columns, otherSheets, reading } = opened.value

  const report = newReport()
  if (reading.encoding) report.warnings = findLostCharacters(table, reading.encoding)
  const headings = Object.fromEntries([...columns.positions].map(([field, at]) => [field, table.header.cells[at]]))
  const rows = readTextRows(table, columns, options, report)
  const plan = rows.ok
    ? await importer.plan(deps, { rows: rows.value, headerRow: table.header.row, headings, otherSheets }, report)
    : rows
  if (!plan.ok) return fail({ ...plan.error, reading })

  const advice = new Map<string, string>()
  report.skipped = report.skipped.map(({ lacks, ...note }) => {
    if (!lacks) return note
    const flags = advice.get(lacks.join()) ?? adviceFor(lacks, table, columns, importer)
    advice.set(lacks.join(), flags)
    return { ...note, reason: `${note.reason} ${flags}` }
  })
  for (const notes of [report.skipped, report.warnings, report.changes]) notes.sort((a, b) => a.row - b.row)

  const { writes, totals } = plan.value
  const accepted = report.skipped.length === 0 || options.skipInvalid === true
  const { changes, ...counts } = report
  const outcome = {
    report: counts,
    changes,
    accepted,
    reading,
    totals,
    rejectedRows: () => rejectedRows(table, report),
  }
  if (options.dryRun) return ok(outcome)
  if (!accepted) return ok({ ...outcome, report: { ...counts, created: 0, updated: 0 }, changes: [], totals: [] })

  for (const [index, write] of writes.entries()) {
    const written = await deps.db.tx(write)
    if (!written.ok) return fail({ ...written.error, reading })
    await options.onProgress?.((index + 1) / writes.length)
    await sleep(PAUSE_MS)
  }
  return ok(outcome)
}

function rejectedRows({ header, rows }: Table, { skipped }: Report): Export {
  const numbers = new Set(skipped.map(({ row }) => row))
  const cellsByRow = new Map(rows.filter(({ row }) => numbers.has(row)).map(({ row, cells }) => [row, cells]))
  const width = [...cellsByRow.values()].reduce((max, cells) => Math.max(max, cells.length), header.cells.length)
  const positions = Array.from({ length: width }, (_, position) => position)
  return {
    columns: ['row', 'reason', ...positions.map(String)],
    headings: ['rejected_row', 'rejected_because', ...positions.map((position) => header.cells[position] ?? '')],
    rows: skipped.map(({ row, reason, sheet }) => ({
      ...(!sheet && cellsByRow.get(row)),
      row,
      reason: withoutFlags(reason),
    })),
  }
}
