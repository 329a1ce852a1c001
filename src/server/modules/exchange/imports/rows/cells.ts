import { emailSchema } from '#platform/email-address'
import { fold } from '#platform/text'

/** How one field's text is read. */
export interface Cell<T> {
  /** Undefined where the text can't be read. */
  read(text: string): T | undefined
  /** Finishes the sentence `price: "free" is not …`. */
  expected: string | ((text: string) => string)
  /** Unreadable text counts as blank, with a warning, where it would otherwise make the row invalid. Text says what follows. */
  lenient?: boolean | string
  /** Marks the likeliest of several columns that could all be read as this field. */
  telltale?: RegExp
}

export type Fields = Record<string, Cell<unknown>>

/** A field is null where its cell is blank, and absent where the file lacks its column. */
export type Values<F extends Fields> = { [K in keyof F]?: (F[K] extends Cell<infer T> ? T : never) | null }

/** What headings and keywords are compared by. */
export function looseKey(text: string): string {
  return fold(text.replaceAll('#', 'number')).replaceAll(' ', '')
}

/** What a field becomes: a missing column leaves it alone, and a blank cell clears it. */
export function overlay<T, Blank>(given: T | null | undefined, current: T | undefined, blank: Blank): T | Blank {
  return (given === undefined ? current : given) ?? blank
}

export const text: Cell<string> = { read: (given) => given, expected: 'text' }

/** What programs and people write for "nothing here". */
export const PLACEHOLDER = /^(#?n\/?a|null|none|nan|\\N|-+|[–—])$/i

/** Optional text, which a placeholder leaves blank. A bare "NA" stays, since it is also the code of several places. */
export const detail: Cell<string> = {
  read: (given) => (given !== 'NA' && given !== 'Nan' && PLACEHOLDER.test(given) ? undefined : given),
  expected: 'text',
}

export const TOTAL = /^(grand ?|sub)?totals?:?$/i

export const isRounded = (given: string): boolean => /^\d([.,]\d+)?e\+\d+$/i.test(given)

/** A program that took the column for decimals writes 101 as 101.0. */
export const identifier: Cell<string> = {
  read: (given) => (isRounded(given) ? undefined : given.replace(/^(\d+)\.0$/, '$1')),
  expected: 'whole: a spreadsheet has rounded it. Format the column as text and enter it again',
}

/** Each meaning has its words, separated by commas. */
export function oneOf<T extends string>(expected: string, meanings: Record<T, string>): Cell<T> {
  const byWord = new Map<string, T>()
  for (const meaning in meanings) for (const word of meanings[meaning].split(',')) byWord.set(looseKey(word), meaning)
  return { read: (given) => byWord.get(looseKey(given)), expected }
}

export function either(expected: string, words: Record<'yes' | 'no', string>): Cell<boolean> {
  const { read } = oneOf(expected, words)
  const toBoolean = (answer?: 'yes' | 'no'): boolean | undefined => answer && answer === 'yes'
  return { read: (given) => toBoolean(read(given)), expected }
}

export const emailAddress: Cell<string> = {
  read: (given) => emailSchema.safeParse(given.replace(/^mailto:|^.*<|>$/gi, '')).data,
  expected: 'an email address',
}

export const yesOrNo = either('yes or no', {
  yes: 'yes, y, true, t, 1, 1.0, on, oui',
  no: 'no, n, false, f, 0, 0.0, off, non',
})

export function listOf<T>(item: Cell<T>, separator = /;/): Cell<T[]> {
  return {
    expected: item.expected,
    read(given) {
      const parts = given.split(separator).map((part) => part.trim())
      const items = parts.filter(Boolean).map(item.read)
      return items.every((each) => each !== undefined) ? (items as T[]) : undefined
    },
  }
}
