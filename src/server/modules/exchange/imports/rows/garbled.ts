import type { Encoding, Note } from '#model/imports'
import type { Table } from '../files/table.js'

const TAIL = '[\\u0080-\\u00bf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ\\ufffd]'
/** What becomes of accents, quotation marks and other scripts, as "é" becomes "Ã©". No language writes these. */
const GARBLED = new RegExp(`[ÂÃÅÐ]${TAIL}|â[€‚„]${TAIL}|ï»¿|ðŸ|([ã-í]${TAIL}{2}){2}`)
const LOST = /\ufffd/

/** A question for the operator, where the file's words have come out wrong. */
export function findGarbled({ header, rows }: Table, encoding: Encoding): string | undefined {
  const row = encoding === 'Windows-1252' && [header, ...rows].find(({ cells }) => cellWith(GARBLED, cells))
  if (!row) return undefined
  const fault = `Read as ${encoding}, row ${row.row} says "${cellWith(GARBLED, row.cells)}".`
  return `${fault} The file may be UTF-8 with a stray character in it. Choose its encoding. Try --encoding UTF-8.`
}

/** The rows with bytes that mean nothing in the encoding. */
export function findLostCharacters({ rows }: Table, encoding: Encoding): Note[] {
  return rows.flatMap(({ row, cells }) => {
    const cell = cellWith(LOST, cells)
    return cell
      ? { row, reason: `"${cell}" has a character that is not ${encoding}. Retype it, or choose another encoding.` }
      : []
  })
}

/** The part of a cell around the pattern. */
function cellWith(pattern: RegExp, cells: (string | undefined)[]): string | undefined {
  const cell = cells.find((each) => each && pattern.test(each))
  const start = Math.max(0, (cell?.search(pattern) ?? 0) - 30)
  return cell?.slice(start, start + 60).toWellFormed()
}
