import type { Encoding, Reading } from '#model/imports'
import { fail, ok, type Result } from '#platform/result'
import { findTable } from './files/find-table.js'
import { readBook } from './files/read-book.js'
import type { Sheet, Table } from './files/table.js'
import type { Importer } from './kind.js'
import type { Refused } from './report.js'
import { looseKey } from './rows/cells.js'
import { findGarbled } from './rows/garbled.js'
import { type Columns, describeColumns, matchColumns } from './rows/match-columns.js'
import { type ColumnOptions, nameColumns, rateHeader } from './rows/name-columns.js'
import { ORIGINS } from './synonyms.js'

export interface ReadOptions extends ColumnOptions {
  sheet?: string
  encoding?: Encoding
}

/** With as much of the file as was understood, so that the operator can say the rest. */
export type Unread = Refused & { reading?: Reading }

const NO_TABLE = { origin: null, sheet: '', headerRow: 0, rowCount: 0, columns: [] }

interface OpenTable {
  table: Table
  columns: Columns
  otherSheets: Sheet[]
  reading: Reading
}

export async function openTable(
  bytes: Buffer,
  importer: Importer,
  options: ReadOptions,
): Promise<Result<OpenTable, Unread>> {
  const rate = (cells: string[]): number => rateHeader(cells, importer, options)
  const book = await readBook(bytes, rate, options.encoding)
  if (!book.ok) {
    const { encoding, ...refused } = book.error
    return fail({ ...refused, reading: encoding && { ...NO_TABLE, format: 'CSV', encoding, sheets: [] } })
  }

  const { format, encoding, sheets } = book.value
  const outline = { format, encoding, sheets: sheets.map(({ name }) => name) }
  const identifies = (cells: string[]): boolean =>
    importer.identifiedBy.some((field) => nameColumns(cells, importer, options).candidates.has(field))
  const found = findTable(book.value, rate, identifies, options.sheet)
  if (!found.ok) return fail({ ...found.error, reading: { ...outline, ...NO_TABLE } })

  const table = found.value
  const otherSheets = sheets.filter(({ name }) => name !== table.sheet)
  const columns = matchColumns(table, importer, options)
  importer.inferColumns?.(columns, { table, otherSheets }, options)
  if (encoding && !options.encoding) columns.question = findGarbled(table, encoding) ?? columns.question
  const reading = {
    ...outline,
    origin: detectOrigin(table.header.cells),
    sheet: table.sheet,
    headerRow: table.header.row,
    rowCount: table.rows.length,
    columns: describeColumns(table, columns),
    hoursSets: columns.hoursSets,
  }
  return ok({ table, columns, otherSheets, reading })
}

function detectOrigin(headings: string[]): string | null {
  const keys = new Set(headings.map(looseKey))
  const hasAll = (names: string): boolean => names.split(',').every((name) => keys.has(looseKey(name)))
  return Object.entries(ORIGINS).find(([, signatures]) => signatures.some(hasAll))?.[0] ?? null
}
