import type { Total } from '#model/imports'
import { inBatches, type Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { ok, type Result } from '#platform/result'
import type { Sheet, Table } from './files/table.js'
import type { Refused, Report } from './report.js'
import type { Columns, TextRow } from './rows/match-columns.js'
import type { ColumnOptions, Layout } from './rows/name-columns.js'

/** One short transaction. Each leaves the data whole, so that a second run can finish an interrupted import. */
export type Write = (tx: Tx) => Promise<Result<unknown, Refused>>

export interface Source {
  rows: Iterable<TextRow>
  headerRow: number
  /** By the field that each column was read as. */
  headings: Record<string, string | undefined>
  otherSheets: Sheet[]
}

export interface Plan {
  writes: Write[]
  /** What an operator can hold against the old system's own figures. */
  totals: Total[]
}

export interface Importer extends Layout {
  /** Adds the columns that only their cells, or the columns beside them, give away. */
  inferColumns?(columns: Columns, file: { table: Table; otherSheets: Sheet[] }, options: ColumnOptions): void
  /** Accounts for every row in the report and returns what would have to be written. It writes nothing. */
  plan(deps: Deps, source: Source, report: Report): Promise<Result<Plan, Refused>>
}

export function batchWrites<T>(items: T[], perWrite: number, write: (tx: Tx, batch: T[]) => Promise<void>): Write[] {
  return [...inBatches(items, perWrite)].map((batch) => async (tx) => ok(await write(tx, batch)))
}

export interface Export {
  /** The columns of the CSV. A row may hold further, nested values, which only JSON carries. */
  columns: readonly string[]
  /** Where they aren't the columns' own names. */
  headings?: string[]
  rows: Record<string, unknown>[]
}

/** Gives at least one part. A long file comes in many, so that it is never all in memory. */
export type Exporter = (deps: Deps) => AsyncIterable<Export>

export const ROWS_PER_CHUNK = 1000
