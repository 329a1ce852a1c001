import { isTooDeep, MAX_DEPTH } from '#platform/nesting'
import { ok, type Result } from '#platform/result'
import { type Refused, refuse } from '../report.js'
import { normalizeCell } from './normalize-cell.js'
import { type Book, MAX_CELLS, MAX_COLUMNS, MAX_ROWS, type Sheet, TOO_LONG, TOO_WIDE } from './table.js'

type Entry = Record<string, unknown>

/** A GeoJSON feature takes three objects and a list. */
const MAX_OBJECTS = 4 * MAX_ROWS + 10
/** Objects whose own keys are the columns. */
const GROUPINGS = ['properties', 'tags', 'address', 'location', 'coordinates', 'position', 'geo', 'contact', 'hours']

/** An array of objects, or an object that holds such arrays, each of which is then a sheet. */
export function readJson(text: string): Result<Book, Refused> {
  if (hasTooManyObjects(text)) return refuse(TOO_LONG)
  let parsed: unknown
  try {
    parsed = JSON.parse(/^\s*\{.*\}\r?\n\{/.test(text) ? `[${text.trim().replace(/\s*\n/g, ',')}]` : text)
  } catch (error) {
    return refuse(`The file is not valid JSON: ${(error as Error).message}`)
  }

  if (isTooDeep(parsed)) return refuse(`The file has lists or objects nested more than ${MAX_DEPTH} deep.`)

  if (isEntry(parsed) && parsed.type === 'Feature') parsed = [parsed]
  const lists = Object.entries(isEntry(parsed) ? parsed : { '': parsed }).filter(
    (named): named is [string, Entry[]] => Array.isArray(named[1]) && named[1].every(isEntry),
  )
  if (lists.length === 0) return refuse('A JSON file must hold an array of objects, one a row.')

  const sheets: Sheet[] = []
  for (const [name, list] of lists) {
    if (list.length > MAX_ROWS) return refuse(TOO_LONG)
    const entries = list.map((entry) => flatten(entry.type === 'Feature' ? placeFeature(entry) : entry))
    const keys = [...new Set(entries.flatMap(Object.keys))]
    if (keys.length > MAX_COLUMNS || keys.length * entries.length > MAX_CELLS) return refuse(TOO_WIDE)
    // The keys stand for a header in row 1, so rows are numbered as in the same CSV.
    const rows = entries.map((entry, index) => ({ row: index + 2, cells: keys.map((key) => toCellText(entry[key])) }))
    sheets.push({ name, headings: keys.map(normalizeCell), rows })
  }
  return ok({ format: lists.some(([, list]) => list[0]?.type === 'Feature') ? 'GeoJSON' : 'JSON', sheets })
}

/** Asked before parsing, since tiny objects take twenty times their size in memory. */
function hasTooManyObjects(text: string): boolean {
  const opening = /[{[]/g
  let count = 0
  while (count <= MAX_OBJECTS && opening.test(text)) count += 1
  return count > MAX_OBJECTS
}

/** A building's outline stands for its middle. */
function placeFeature({ id, properties, geometry }: Entry): Entry {
  const numbers = isEntry(geometry) ? positionsIn(geometry.coordinates) : []
  const middle = (axis: number): number => {
    const sorted = numbers.map((position) => Number(position[axis])).sort((a, b) => a - b)
    return ((sorted[0] ?? 0) + (sorted.at(-1) ?? 0)) / 2
  }
  const place = numbers.length > 0 && { latitude: middle(1), longitude: middle(0) }
  const own = isEntry(properties) ? properties : {}
  return { ...(id !== undefined && !('@id' in own) && { id }), ...own, ...place }
}

function positionsIn(coordinates: unknown, depth = 0): unknown[][] {
  if (!Array.isArray(coordinates) || coordinates.length === 0 || depth > 3) return []
  return Array.isArray(coordinates[0]) ? coordinates.flatMap((each) => positionsIn(each, depth + 1)) : [coordinates]
}

function flatten(entry: Entry): Entry {
  const groupings = GROUPINGS.filter((key) => isEntry(entry[key]))
  if (groupings.length === 0) return entry
  const inner = groupings.flatMap((key) => Object.entries(entry[key] as Entry))
  return Object.fromEntries([...inner, ...Object.entries(entry).filter(([key]) => !groupings.includes(key))])
}

function isEntry(value: unknown): value is Entry {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

function toCellText(value: unknown): string | undefined {
  if (value === undefined) return undefined
  if (Array.isArray(value) && value.every((each) => typeof each === 'string')) return normalizeCell(value.join('; '))
  // JSON.parse has already rounded a longer whole number. This form has it refused as an identifier.
  if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER) return value.toExponential()
  if (value === null) return ''
  return typeof value === 'object' ? JSON.stringify(value) : normalizeCell(String(value))
}
