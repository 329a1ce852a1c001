import { CsvError, parse } from 'csv-parse/sync'
import { ok, type Result } from '#platform/result'
import { type Refused, refuse } from '../report.js'
import { unguard } from './formula-guard.js'
import { DELIMITERS, findCsvExcess } from './measure-csv.js'
import { normalizeCell } from './normalize-cell.js'
import { type Book, HEAD_ROWS, MAX_COLUMNS, MAX_ROWS, type RateHeader, TOO_LONG, TOO_WIDE } from './table.js'

const MAX_ROW_BYTES = 1024 * 1024
/** `="0042"` is how some programs make a spreadsheet keep a number as text. */
const TEXT_FORMULA = /^="([^"]*)"$/

interface CsvRow {
  row: number
  cells: string[]
}

/** The separator is the one that makes a header of the most fields or, failing that, the most even table. */
export function readCsv(text: string, rate: RateHeader): Result<Book, Refused> {
  const bytes = Buffer.from(text)
  const excess = findCsvExcess(bytes)
  if (excess) return refuse(excess)

  const candidates = DELIMITERS.map((delimiter) => {
    const { rows } = parseRows(bytes, delimiter, HEAD_ROWS)
    const best = (cellsByRow: (row: CsvRow) => string[]): number =>
      Math.max(0, ...rows.map((row) => rate(cellsByRow(row))))
    const plain = best(({ cells }) => cells)
    const unwrapped = best((row) => unwrap(row, delimiter).cells)
    return { delimiter, rating: unwrapped, isWrapped: unwrapped > Math.max(plain, 1), evenness: scoreEvenness(rows) }
  })
  const { delimiter, isWrapped } = candidates.reduce((best, each) =>
    (each.rating - best.rating || each.evenness - best.evenness) > 0 ? each : best,
  )

  const { rows, fault } = parseRows(bytes, delimiter, HEAD_ROWS + MAX_ROWS + 1)
  if (fault) return refuse(fault)
  if (rows.length > HEAD_ROWS + MAX_ROWS) return refuse(TOO_LONG)
  if (rows.some(({ cells }) => cells.length > MAX_COLUMNS)) return refuse(TOO_WIDE)
  return ok({
    format: 'CSV',
    sheets: [{ name: '', rows: isWrapped ? rows.map((row) => unwrap(row, delimiter)) : rows }],
  })
}

/** A spreadsheet that didn't know the separator keeps a whole line in one cell, and saves it in quotes. */
function unwrap({ row, cells }: CsvRow, delimiter: string): CsvRow {
  const [line = '', ...rest] = cells
  const inner = rest.some(Boolean) ? undefined : parseRows(Buffer.from(line), delimiter, 1).rows[0]
  return { row, cells: inner?.cells ?? cells }
}

/** How many rows share a width. A semicolon or tab that splits evenly outranks the decimal commas beside it. */
function scoreEvenness(rows: CsvRow[]): number {
  const widths = rows.map(({ cells }) => cells.length).filter((width) => width > 1)
  const shared = Math.max(0, ...widths.map((width) => widths.filter((other) => other === width).length))
  return rows.some(({ cells }) => cells.some((cell) => /[;\t|]/.test(cell))) ? shared - 0.5 : shared
}

function parseRows(bytes: Buffer, delimiter: string, max: number): { rows: CsvRow[]; fault?: string } {
  const rows: CsvRow[] = []
  try {
    parse(bytes, {
      delimiter,
      to: max,
      record_delimiter: ['\r\n', '\n', '\r'],
      trim: true,
      relax_quotes: true,
      relax_column_count: true,
      skip_empty_lines: true,
      ignore_last_delimiters: MAX_COLUMNS + 1,
      max_record_size: MAX_ROW_BYTES,
      on_record(cells: string[], { records, empty_lines }) {
        const tidied = cells.map((cell) => unguard(normalizeCell(cell).replace(TEXT_FORMULA, '$1')))
        rows.push({ row: records + empty_lines, cells: tidied })
        return null
      },
    })
    return { rows }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error
    const row = (rows.at(-1)?.row ?? 0) + 1
    return error.code === 'CSV_MAX_RECORD_SIZE'
      ? { rows, fault: `Row ${row} is longer than 1 MB. Look for a quotation mark that is not closed.` }
      : { rows, fault: `Row ${row} has a quotation mark that is not closed, or text after a closing one.` }
  }
}
