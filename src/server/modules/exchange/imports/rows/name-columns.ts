import { splitWords } from '#platform/text'
import { columnNumber } from '../files/measure-xlsx.js'
import { type Fields, looseKey } from './cells.js'

export interface Layout {
  fields: Fields
  synonyms: Record<string, string>
  /** Words that a heading may begin with and mean the same: the "store" of "Store City". */
  qualifiers: string
  /** Fields that several columns fill together. Given a heading, each returns what it says of its own column. */
  series?: Record<string, { getLabel(heading: string): string | undefined; min: number }>
  /** A file must have one of these, or its rows can't be told apart. */
  identifiedBy: string[]
  /** What a new row can't do without, and so is worth suggesting a column for. */
  essentials: string[]
}

/** `map` and `defaults` are keyed by the layout's fields, which the caller has checked. */
export interface ColumnOptions {
  /** The column that holds a field: its heading, its number or its letter. */
  map?: Record<string, string>
  /** A field's value where its cell is blank or the file lacks its column. */
  defaults?: Record<string, string>
  /** The columns to leave unread, named as in `map`. */
  ignored?: string[]
  /** Which of several labelled sets of hours to read. */
  hoursSet?: string
}

export interface Naming {
  /** The positions that could be each field's. More than one is a question for the operator. */
  candidates: Map<string, number[]>
  series: { field: string; label: string; position: number }[]
}

const ASIDE = /\[.*\]|\((?:\p{Sc}|usd|cad|eur|gbp|required|optional|y\/n|yes\/no)\)|[ _]yn$/giu
/** These say too little once a qualifier is off: "Item Type" is no product type, and "Location Code" no postal code. */
const VAGUE = ['type', 'id', 'number', 'code', 'value', 'amount', 'status', 'group', 'default', 'title']
const POSITION = /^(?:#|col(?:umn)? ?)?(?:(\d{1,4})|([a-z]{1,2}))$/i

/** Which column is which: as the operator says, else by its usual names, else by those with a qualifier or an aside. */
export function nameColumns(headings: string[], layout: Layout, { map = {}, ignored = [] }: ColumnOptions): Naming {
  const taken = new Set(ignored.flatMap((column) => findPositions(column, headings)))
  const candidates = new Map<string, number[]>()
  const free = (keys: string[], key: string): number[] =>
    keys.flatMap((each, position) => (each === key && !taken.has(position) ? [position] : []))
  const claim = (field: string, positions: number[] | undefined): void => {
    if (!positions?.length) return
    candidates.set(field, positions)
    for (const position of positions) taken.add(position)
  }

  for (const [field, column] of Object.entries(map)) claim(field, findPositions(column, headings))

  const series = Object.entries(layout.series ?? {}).flatMap(([field, { getLabel, min }]) => {
    const found = headings.flatMap((heading, position) => {
      const label = taken.has(position) ? undefined : getLabel(heading)
      return label === undefined ? [] : [{ field, label, position }]
    })
    return found.length >= min ? found : []
  })
  for (const { position } of series) taken.add(position)

  const qualifiers = splitWords(layout.qualifiers)
  for (const keys of [headings.map(looseKey), headings.map((heading) => bareKey(heading, qualifiers))]) {
    for (const [field, names] of usualNames(layout)) {
      if (candidates.has(field) || field in map) continue
      const name = names.find((each) => keys.includes(each) && free(keys, each).length > 0)
      if (name) claim(field, free(keys, name))
    }
  }
  return { candidates, series }
}

/** A column given by its position is there in any row, so it says nothing about which row is the header. */
export function rateHeader(headings: string[], layout: Layout, { map = {} }: ColumnOptions): number {
  const keys = headings.map(looseKey)
  const byHeading = Object.entries(map).filter(
    ([, column]) => !POSITION.test(column) && keys.includes(looseKey(column)),
  )
  const { candidates, series } = nameColumns(headings, layout, {
    map: Object.fromEntries(byHeading.filter(([, c]) => c)),
  })
  return candidates.size + new Set(series.map(({ field }) => field)).size
}

export function findPositions(column: string, headings: string[]): number[] {
  const key = looseKey(column)
  const named = /^#\d+$/.test(column)
    ? []
    : headings.flatMap((heading, position) => (looseKey(heading) === key ? [position] : []))
  if (named.length > 0) return key ? named : named.slice(0, 1)
  const [, digits, letters = ''] = POSITION.exec(column) ?? []
  const number = digits ? Number(digits) : columnNumber(letters.toUpperCase())
  return number >= 1 && number <= headings.length ? [number - 1] : []
}

function bareKey(heading: string, qualifiers: string[]): string {
  const words = splitWords(heading.replace(/(?<=[a-z])(?=[A-Z])/g, ' ').replace(ASIDE, ''))
  const start = words.findIndex((word) => !qualifiers.includes(word))
  const key = words.slice(Math.max(0, start)).join('')
  return start > 0 && VAGUE.includes(key) ? '' : key
}

const knownNames = new WeakMap<Layout, [field: string, keys: string[]][]>()

export function usualNames(layout: Layout): [field: string, keys: string[]][] {
  const names =
    knownNames.get(layout) ??
    Object.keys(layout.fields).map((field): [string, string[]] => {
      const keys = layout.synonyms[field]?.split(',').map(looseKey) ?? []
      return [field, keys.includes(looseKey(field)) ? keys : [looseKey(field), ...keys]]
    })
  knownNames.set(layout, names)
  return names
}
