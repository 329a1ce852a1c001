import { ok, type Result } from '#platform/result'
import { type Refused, refuse } from '../report.js'
import { looseKey } from '../rows/cells.js'
import { type Book, HEAD_ROWS, MAX_ROWS, type RateHeader, type Sheet, type Table, TOO_LONG } from './table.js'

/** A number, an amount or an email address, which a heading never is. */
const DATUM = /^[^\p{L}]*\d[^\p{L}]*$|^\S+@\S+$/u

/** The sheet that was asked for, else the one whose header names the most fields, among any that identify their rows. */
export function findTable(
  book: Book,
  rate: RateHeader,
  identifies: (cells: string[]) => boolean,
  wanted?: string,
): Result<Table, Refused> {
  const names = book.sheets.map(({ name }) => name)
  const sheets = book.sheets.filter(({ name }) => wanted === undefined || looseKey(name) === looseKey(wanted))
  if (sheets.length === 0) {
    if (!names.some(Boolean)) return refuse(`A ${book.format} file has no sheets. Try without --sheet.`)
    return refuse(`The file has no sheet "${wanted}". Its sheets are: ${names.join(', ')}.`)
  }

  const tables = sheets.map((sheet) => tableOn(sheet, rate))
  const identified = tables.filter(({ header, rows }) => rows.length > 0 && identifies(header.cells))
  const [best, second] = (identified.length > 0 ? identified : tables)
    .map((table) => ({ table, rating: table.rows.length > 0 ? rate(table.header.cells) : -1 }))
    .sort((a, b) => b.rating - a.rating)
  if (!best) return refuse('The file is empty.')
  if (best.rating > 0 && best.rating === second?.rating) {
    const [one, other] = [best.table.sheet, second.table.sheet]
    return refuse(`The sheets "${one}" and "${other}" could both be meant. Choose one. Try --sheet "${one}".`)
  }
  return best.table.rows.length > MAX_ROWS ? refuse(TOO_LONG) : ok(best.table)
}

export function tableOn({ name: sheet, rows, headings }: Sheet, rate: RateHeader): Table {
  if (headings) return { sheet, header: { row: 1, cells: headings }, rows }
  const head = rows.slice(0, HEAD_ROWS).map(({ row, cells }) => ({ row, cells: cells.map((cell) => cell ?? '') }))
  const header = namedHeader(head, rate) ??
    unknownHeader(head) ?? { row: 0, cells: Array(Math.max(0, ...head.map(({ cells }) => cells.length))).fill('') }
  return { sheet, header, rows: rows.filter(({ row }) => row > header.row) }
}

type Header = Table['header']

/** One known word among data, such as a store called "Branch", doesn't make a header. */
function namedHeader(head: Header[], rate: RateHeader): Header | undefined {
  const widest = Math.max(...head.map(filledIn))
  return head
    .map((header) => ({ header, rating: rate(header.cells) }))
    .filter(({ header, rating }) => rating > 1 || (rating === 1 && !hasData(header) && filledIn(header) * 2 >= widest))
    .sort((a, b) => b.rating - a.rating || filledIn(b.header) - filledIn(a.header))[0]?.header
}

/** Words that we don't know, in a row as wide as the data that follows it. */
function unknownHeader(head: Header[]): Header | undefined {
  const firstData = head.findIndex((each) => filledIn(each) > 1 && hasData(each))
  const [above, data] = [head[firstData - 1], head[firstData]]
  const isOnlyOne = head.slice(0, Math.max(0, firstData - 1)).every((each) => filledIn(each) <= 1)
  return above && data && isOnlyOne && filledIn(above) >= filledIn(data) ? above : undefined
}

const hasData = ({ cells }: Header): boolean => cells.some((cell) => DATUM.test(cell))
const filledIn = ({ cells }: Header): number => cells.filter(Boolean).length
