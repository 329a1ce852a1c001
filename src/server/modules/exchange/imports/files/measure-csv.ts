import { HEAD_ROWS, MAX_CELLS, MAX_ROWS, TOO_LONG, TOO_WIDE } from './table.js'

export const DELIMITERS = [',', ';', '\t', '|']

const [OTHER, DELIMITER, LINE_BREAK, QUOTE, SPACE] = [0, 1, 2, 3, 4]
const KINDS = new Uint8Array(256)
for (const [kind, characters] of ['', DELIMITERS.join(''), '\r\n', '"', ' '].entries()) {
  for (const byte of Buffer.from(characters)) KINDS[byte] = kind
}

/** Enough for a blank line between all rows, in CRLF. */
const MAX_BREAK_BYTES = 4 * (HEAD_ROWS + MAX_ROWS)

/** Why the file is too big to parse, if it is. Counting takes no memory, and a small part of the time. */
export function findCsvExcess(bytes: Buffer): string | undefined {
  let [rows, cells, breakBytes] = [0, 0, 0]
  let previous = LINE_BREAK
  for (let at = 0; at < bytes.length; at += 1) {
    const kind = KINDS[bytes[at] ?? 0] ?? OTHER
    if (kind === DELIMITER && ++cells > MAX_CELLS) return TOO_WIDE
    if (kind === LINE_BREAK && previous !== LINE_BREAK && ++rows > HEAD_ROWS + MAX_ROWS) return TOO_LONG
    if (kind === LINE_BREAK && ++breakBytes > MAX_BREAK_BYTES) return `${TOO_LONG} Blank rows count too.`
    // Within a word, as in 12" pizza, a quotation mark opens nothing.
    if (kind === QUOTE && previous !== OTHER) at = Math.max(at, bytes.indexOf('"', at + 1))
    if (kind !== SPACE) previous = kind
  }
  return undefined
}
