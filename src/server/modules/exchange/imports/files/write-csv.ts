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

/** One file of all the chunks, under the first one's headings. */
export async function* csvInChunks(chunks: AsyncIterable<Export>, start = ''): AsyncGenerator<string> {
  let isFirst = true
  for await (const chunk of chunks) {
    yield (isFirst ? start : '') + toCsvLines(chunk, isFirst)
    isFirst = false
  }
}

export const downloadInChunks = (chunks: AsyncIterable<Export>): AsyncGenerator<string> =>
  csvInChunks(chunks, BYTE_ORDER_MARK)

export const toCsv = (whole: Export): string => toCsvLines(whole, true)

export const toDownload = (whole: Export): Buffer => Buffer.from(BYTE_ORDER_MARK + toCsv(whole))
