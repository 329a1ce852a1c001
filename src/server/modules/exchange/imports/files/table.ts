import type { Encoding, Reading } from '#model/imports'

export const MAX_BYTES = 100 * 1024 * 1024
export const MAX_ROWS = 1_000_000
export const MAX_COLUMNS = 1000
/** Rows times columns. A blank cell takes far more room in memory than in a file. */
export const MAX_CELLS = 40_000_000
/** The header is looked for in this many rows, which leaves room for a title and notes above it. */
export const HEAD_ROWS = 20

export const TOO_LARGE = 'The file is larger than 100 MB. Split it, and import each part.'
export const TOO_LONG = 'The file has more than 1,000,000 rows. Split it, and import each part.'
export const TOO_WIDE = 'The file has too many columns or cells. Delete the ones that are not needed, or split it.'

export interface SheetRow {
  row: number
  /** Tidied text. Undefined where a format can leave a value out, as JSON can. */
  cells: (string | undefined)[]
}

export interface Sheet {
  name: string
  rows: SheetRow[]
  /** Where the format itself names the columns. */
  headings?: string[]
}

/** What every format is read into. */
export interface Book {
  format: Reading['format']
  encoding?: Encoding
  sheets: Sheet[]
}

/** A sheet, from its header down. Without a header, that is row 0 and its cells are blank. */
export interface Table {
  sheet: string
  header: { row: number; cells: string[] }
  rows: SheetRow[]
}

/** How many fields these cells would name, if they were the header. */
export type RateHeader = (cells: string[]) => number
