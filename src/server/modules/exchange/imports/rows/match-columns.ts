import type { HoursSet, ReadColumn } from '#model/imports'
import { ok, type Result } from '#platform/result'
import type { Table } from '../files/table.js'
import { type Refused, type Report, refuse } from '../report.js'
import { looseKey } from './cells.js'
import { type ColumnOptions, findPositions, type Layout, type Naming, nameColumns } from './name-columns.js'
import { adviceFor, columnName, sampleValues } from './suggest-columns.js'

export interface TextRow {
  row: number
  /** By field. A field whose column the file lacks is absent. */
  cells: Record<string, string>
  /** The cells of the columns that fill a field together. */
  series?: { field: string; label: string; text: string }[]
}

export interface Columns {
  positions: Map<string, number>
  series: Naming['series']
  /** The positions of the columns that the operator wants left unread. */
  ignored: number[]
  hoursSets?: HoursSet[]
  /** Why the table can't be read until the operator says more. */
  question?: string
}

export function matchColumns(table: Table, layout: Layout, options: ColumnOptions): Columns {
  const { candidates, series } = nameColumns(table.header.cells, layout, options)
  const ignored = (options.ignored ?? []).map((column) => ({ column, at: findPositions(column, table.header.cells) }))
  const columns: Columns = { positions: new Map(), series, ignored: ignored.flatMap(({ at }) => at) }
  const listed = table.header.row ? ` Its columns are: ${table.header.cells.join(', ').slice(0, 1000)}.` : ''

  for (const [field, found] of candidates) {
    const [first = found[0] ?? 0, ...others] = found.filter((each) => table.rows.some(({ cells }) => cells[each]))
    const rival = others.find((other) => table.rows.some(({ cells }) => cells[other] !== cells[first]))
    columns.positions.set(field, first)
    if (rival === undefined) continue
    const [one, other] = [first, rival].map((position) => `"${table.header.cells[position]}" (column ${position + 1})`)
    columns.question ??= `Two columns could be ${field}: ${one} and ${other}. Choose one. Try --map ${field}=${first + 1}.`
  }

  const absent =
    Object.entries(options.map ?? {}).find(([field]) => !candidates.has(field))?.[1] ??
    ignored.find(({ at }) => at.length === 0)?.column
  if (absent !== undefined) columns.question = `The file has no column "${absent}".${listed}`
  else if (table.header.cells.length > 0 && !layout.identifiedBy.some((field) => candidates.has(field))) {
    const lacking = layout.essentials.filter((field) => !candidates.has(field))
    const fault = `The file has no header for ${layout.identifiedBy.join(' or ')}.`
    columns.question = `${fault}${listed} Say which column is which. ${adviceFor(lacking, table, columns, layout)}`
  }
  return columns
}

/** The positions of the columns that no field has, and that the operator hasn't set aside. */
export function freeColumns({ header }: Table, { positions, series, ignored }: Columns): number[] {
  const taken = new Set([...positions.values(), ...series.map(({ position }) => position), ...ignored])
  return [...header.cells.keys()].filter((position) => !taken.has(position))
}

export function describeColumns(table: Table, { positions, series }: Columns): ReadColumn[] {
  const fields = new Map([...positions].map(([field, position]) => [position, field]))
  return table.header.cells.map((heading, position) => {
    const several = series.find((each) => each.position === position)
    const field = fields.get(position) ?? several?.field ?? null
    const samples = [...new Set(sampleValues(table, position))].slice(0, 3)
    // A card's code is as good as its money, and a description is kept after the file is gone.
    const shown = samples.map((text) => (field === 'pin' ? '••••' : text.slice(0, 60)))
    return { heading, samples: shown, field, isOneOfSeveral: Boolean(several) }
  })
}

/** The rows by field, made as they are asked for so that a large file isn't held twice. Go through them once. */
export function readTextRows(
  table: Table,
  columns: Columns,
  { defaults = {} }: ColumnOptions,
  report: Report,
): Result<Iterable<TextRow>, Refused> {
  if (columns.question) return refuse(columns.question)
  const { header, rows } = table
  const used = new Set([...columns.positions.values(), ...columns.series.map(({ position }) => position)])
  const isUsual = (position: number): boolean => sampleValues(table, position).length * 2 > Math.min(rows.length, 100)
  const width = header.cells.findLastIndex((heading, at) => heading || !header.row || used.has(at) || isUsual(at)) + 1

  const unread = header.cells.slice(0, width).flatMap((heading, position) => {
    return used.has(position) || !(heading || isUsual(position))
      ? []
      : [heading || `column ${columnName(table, position)}`]
  })
  if (unread.length > 0) {
    const reason = `These columns are not read: ${unread.join(', ').slice(0, 2000)}. Try --map field=Column to read one.`
    report.warnings.push({ row: header.row, reason })
  }

  const [firstHeading = '', ...headings] = header.cells.map(looseKey)
  const isHeaderAgain = ([first = '', ...rest]: (string | undefined)[]): boolean =>
    header.row > 0 &&
    first.length === header.cells[0]?.length &&
    looseKey(first) === firstHeading &&
    headings.every((heading, index) => heading === looseKey(rest[index] ?? ''))

  function* matched(): Generator<TextRow> {
    for (const { row, cells } of rows) {
      if (!cells.some(Boolean) || isHeaderAgain(cells)) continue
      if (cells.findLastIndex(Boolean) >= width) {
        const reason = 'It has more cells than the header. Quote a value that holds the separator, or name the column.'
        report.skipped.push({ row, reason })
        continue
      }
      if (cells.length < width) {
        report.warnings.push({ row, reason: 'It has fewer cells than the header. Check that none has shifted.' })
      }
      yield { row, ...byField(cells, columns, defaults) }
    }
  }
  return ok(matched())
}

function byField(
  given: (string | undefined)[],
  { positions, series }: Columns,
  defaults: Record<string, string>,
): Omit<TextRow, 'row'> {
  const cells = { ...defaults }
  for (const [field, position] of positions) {
    const text = given[position]
    if (text !== undefined) cells[field] = text || (defaults[field] ?? '')
  }
  if (series.length === 0) return { cells }
  return { cells, series: series.map(({ field, label, position }) => ({ field, label, text: given[position] ?? '' })) }
}
