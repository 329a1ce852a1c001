import type { Table } from '../files/table.js'
import { detail, text } from './cells.js'
import type { Columns } from './match-columns.js'
import type { Layout } from './name-columns.js'

const SAMPLE_ROWS = 100

export function sampleValues({ rows }: Table, position: number): string[] {
  return rows.slice(0, SAMPLE_ROWS).flatMap(({ cells }) => cells[position] || [])
}

/** What `--map` calls a column: its heading where that is its own, else its number. */
export function columnName({ header }: Table, position: number): string {
  const heading = header.cells[position] ?? ''
  if (!heading || header.cells.indexOf(heading) !== header.cells.lastIndexOf(heading)) return String(position + 1)
  return /^[\w-]+$/.test(heading) ? heading : JSON.stringify(heading)
}

/** The flags that would read these fields from the unread columns whose values suit them best. */
export function adviceFor(fields: string[], table: Table, columns: Columns, layout: Layout): string {
  const taken = new Set([...columns.positions.values(), ...columns.series.map(({ position }) => position)])
  const flags = fields.map((field) => {
    const cell = layout.fields[field]
    const suits = (sample: string): boolean =>
      cell === text || cell === detail ? /\p{L}{2}/u.test(sample) : cell?.read(sample) !== undefined
    const [best] = table.header.cells
      .map((_, position) => ({ position, samples: taken.has(position) ? [] : sampleValues(table, position) }))
      .filter(({ samples }) => samples.filter(suits).length * 2 > samples.length)
      .map(({ position, samples }) => ({ position, isTelling: samples.some((each) => cell?.telltale?.test(each)) }))
      .sort((a, b) => Number(b.isTelling) - Number(a.isTelling))
    if (best) taken.add(best.position)
    return `--map ${field}=${best ? columnName(table, best.position) : 'Column'}`
  })
  return `Try ${flags.join(' ')}.`
}
