import { splitWords } from '#platform/text'
import type { Table } from '../files/table.js'
import { looseKey } from '../rows/cells.js'
import { type Columns, freeColumns } from '../rows/match-columns.js'
import { type ColumnOptions, type Layout, usualNames } from '../rows/name-columns.js'
import { sampleValues } from '../rows/suggest-columns.js'
import { DAY_NAMES } from '../synonyms.js'

const DAILY = new RegExp(`^(${Object.keys(DAY_NAMES).join('|')})_`)
const WEEKLY = ['hours', 'opens', 'closes']
const MAX_HEADING_WORDS = 10
/** Tells hours from other figures that come by the day, such as sales. */
const TIME = /\d ?[ap]\.?m?\b|\d[:h]\d\d|\d ?(-|–|to) ?\d|24 ?(h|\/)|^closed$|^[0-2]\d[03]0$/i

interface LabelledColumn {
  label: string
  field: string
  position: number
}

const isHoursField = (field: string): boolean => DAILY.test(field) || WEEKLY.includes(field)

/** Reads "Lobby Monday" to "Lobby Sunday" as hours, unless plainer columns give them. Of several sets, one is chosen. */
export function readHoursSet(columns: Columns, table: Table, layout: Layout, { hoursSet }: ColumnOptions): void {
  const sets = findSets(table, layout)
  const labelled = (some: LabelledColumn[][]): string[] => some.map(([first]) => first?.label ?? '')
  columns.hoursSets = sets.map((set) => ({
    label: set[0]?.label ?? '',
    positions: set.map(({ position }) => position),
  }))

  const free = freeColumns(table, columns)
  const plain = [...columns.positions].filter(([field]) => isHoursField(field))
  const offered = sets.filter((set) =>
    set.some(({ label, position }) => (hoursSet ? looseKey(label) === looseKey(hoursSet) : free.includes(position))),
  )
  if (!hoursSet && plain.some(([, position]) => table.rows.some(({ cells }) => cells[position]))) return

  const [chosen, another] = offered
  if (another) {
    const labels = labelled(offered)
    columns.question ??= `The file has several sets of hours: ${labels.join(', ')}. Choose the one in which orders can be picked up. Try --hours "${labels[0]}".`
  } else if (chosen) {
    const own = chosen.map(({ position }) => position)
    for (const [field, position] of plain) if (!own.includes(position)) columns.positions.delete(field)
    for (const { field, position } of chosen) if (free.includes(position)) columns.positions.set(field, position)
  } else if (hoursSet) {
    columns.question ??= `The file has no hours labelled "${hoursSet}". It has: ${labelled(sets).join(', ') || 'none'}.`
  }
}

function findSets(table: Table, layout: Layout): LabelledColumn[][] {
  const daily = usualNames(layout).filter(([field]) => DAILY.test(field))
  const fieldsByKey = new Map(daily.flatMap(([field, keys]) => keys.map((key) => [key, field])))
  const sets = new Map<string, LabelledColumn[]>()
  for (const [position, heading] of table.header.cells.entries()) {
    const found = splitHeading(heading, fieldsByKey)
    if (found?.label)
      sets.set(looseKey(found.label), [...(sets.get(looseKey(found.label)) ?? []), { ...found, position }])
  }
  const hasTimes = ({ position }: LabelledColumn): boolean =>
    sampleValues(table, position).some((cell) => TIME.test(cell))
  return [...sets.values()].filter((set) => set.length > 1 && set.some(hasTimes))
}

/** The fewest words, side by side, without which a heading names a day's hours. */
function splitHeading(heading: string, fieldsByKey: Map<string, string>): Omit<LabelledColumn, 'position'> | undefined {
  const words = heading.split(/[^\p{L}\p{N}]+|(?<=[a-z])(?=[A-Z])/u, MAX_HEADING_WORDS).filter(Boolean)
  for (let length = 0; length < words.length; length++) {
    for (let start = 0; start + length <= words.length; start++) {
      const field = fieldsByKey.get(splitWords(words.toSpliced(start, length).join(' ')).join(''))
      if (field) return { field, label: words.slice(start, start + length).join(' ') }
    }
  }
  return undefined
}
