import { ok, type Result } from '#platform/result'
import { type Refused, refuse } from '../report.js'
import { findXlsxExcess } from './measure-xlsx.js'
import { normalizeCell } from './normalize-cell.js'
import { type Book, MAX_COLUMNS, TOO_WIDE } from './table.js'

/** All that a spreadsheet keeps of a number. */
const SIGNIFICANT_DIGITS = 15

export async function readXlsx(bytes: Buffer): Promise<Result<Book, Refused>> {
  const { default: readWorkbook } = await import('read-excel-file/node')
  let found: { sheet: string; data: unknown[][] }[]
  try {
    const excess = findXlsxExcess(bytes)
    if (excess) return refuse(excess)
    found = await readWorkbook(bytes, { parseNumber: numberText })
  } catch {
    // A damaged archive can fail anywhere in either library, with any kind of error.
    return refuse('The file is an archive or a damaged workbook, not XLSX. Open it and save it as CSV or XLSX.')
  }
  if (found.some(({ data }) => (data[0]?.length ?? 0) > MAX_COLUMNS)) return refuse(TOO_WIDE)

  const sheets = found.map(({ sheet, data }) => ({
    name: sheet,
    rows: data.flatMap((cells, index) =>
      cells.some((cell) => cell !== null) ? [{ row: index + 1, cells: cells.map(toCellText) }] : [],
    ),
  }))
  return ok({ format: 'XLSX', sheets })
}

/** As the sheet shows it: 4.55 is stored as 4.5499999999999998. A number too long to be exact gets an exponent. */
function numberText(stored: string): string {
  const value = Number(stored)
  if (Math.abs(value) < 10 ** SIGNIFICANT_DIGITS) return String(Number(value.toPrecision(SIGNIFICANT_DIGITS)))
  return Number.isSafeInteger(value) && value % 10 !== 0 ? String(value) : value.toExponential()
}

function toCellText(cell: unknown): string {
  if (!(cell instanceof Date)) return normalizeCell(String(cell ?? ''))
  if (Number.isNaN(cell.getTime())) return '#VALUE!'
  // A time of day is stored as a fraction of the calendar's first day.
  const [date = '', time = ''] = new Date(Math.round(cell.getTime() / 1000) * 1000).toISOString().split('T')
  return /^(1899|1900-01-01|1904-01-01)/.test(date) ? time.slice(0, 5) : date
}
