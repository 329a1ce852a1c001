import { stringify } from 'csv-stringify/sync'
import type { Export } from '../kind.js'
import { guard } from './formula-guard.js'

/** Without it, Excel shows accents as garbage. */
const BYTE_ORDER_MARK = '\ufeff'

function toCsvLines({ columns, headings, rows }: Export, isFirst: boolean): string {
  const records = rows.map((row) => columns.map((column) => guard(String(row[column] ?? ''))))
  if (isFirst) records.unshift(headings?.map(guard) ?? [...columns])
  // Where the list separator is a semicolon, a spreadsheet would start a new cell, perhaps a formula, at a bare one.
  return stringify(records, { quoted_match: /[;\t\r]/ })
}

/** One file of all the parts, under the first one's headings. */
export async function* csvInParts(parts: AsyncIterable<Export>, start = ''): AsyncGenerator<string> {
  let isFirst = true
  for await (const part of parts) {
    yield (isFirst ? start : '') + toCsvLines(part, isFirst)
    isFirst = false
  }
}

export const downloadInParts = (parts: AsyncIterable<Export>): AsyncGenerator<string> =>
  csvInParts(parts, BYTE_ORDER_MARK)

export const toCsv = (whole: Export): string => toCsvLines(whole, true)

export const toDownload = (whole: Export): Buffer => Buffer.from(BYTE_ORDER_MARK + toCsv(whole))
