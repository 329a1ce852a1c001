import type { OptionGroup } from '#model/menu'
import { type Catalogue, optionGroupSchema } from '#modules/catalogue'
import { slugify } from '#platform/text'
import { tableOn } from '../files/find-table.js'
import type { Sheet, Table } from '../files/table.js'
import { describeReason, newReport, type Report, tally, warnAbout } from '../report.js'
import { looseKey, PLACEHOLDER, text, type Values } from '../rows/cells.js'
import { dropRepeats } from '../rows/drop-repeats.js'
import { type Columns, freeColumns, matchColumns, readTextRows } from '../rows/match-columns.js'
import { type Layout, rateHeader } from '../rows/name-columns.js'
import { Amount, countUpTo, parseCents } from '../rows/numbers.js'
import { type Row, readValues } from '../rows/read-values.js'
import { QUALIFIERS, SYNONYMS } from '../synonyms.js'
import { newSku } from './codes.js'
import type { MenuRow } from './fields.js'

const MAX_IN_A_GROUP = 200

const fields = {
  group: text,
  option: text,
  price: { read: parseCents, expected: 'an amount such as 0.75' },
  min: countUpTo(99),
  max: countUpTo(99),
  store: {
    read: () => undefined,
    expected: "read here. Give a store's price for an option in a file of store, sku and price",
  },
}
type ModifierRow = Row<Values<typeof fields>>

const layout: Layout = {
  fields,
  synonyms: SYNONYMS.modifiers,
  qualifiers: QUALIFIERS.modifiers,
  identifiedBy: ['group'],
  essentials: [],
}

export interface Shop {
  catalogue: Catalogue
  takenSkus: Set<string>
}

/** Undefined unless it is a sheet of modifiers. */
function openSheet(sheet: Sheet): { table: Table; columns: Columns } | undefined {
  const table = tableOn(sheet, (cells) => rateHeader(cells, layout, {}))
  const columns = matchColumns(table, layout, {})
  return ['group', 'option', 'price'].every((field) => columns.positions.has(field)) ? { table, columns } : undefined
}

/** Reads as the items' modifier groups each column, whatever its heading, that mostly names the further sheets' groups. */
export function linkGroups(columns: Columns, { table, otherSheets }: { table: Table; otherSheets: Sheet[] }): void {
  const groups = new Set(
    otherSheets.flatMap((sheet) => {
      const opened = openSheet(sheet)
      const position = opened?.columns.positions.get('group') ?? 0
      return opened?.table.rows.flatMap(({ cells }) => looseKey(cells[position] ?? '') || []) ?? []
    }),
  )
  if (groups.size === 0 || columns.positions.has('modifier_groups')) return

  // "Modifier" is the heading of a yes or no in some files.
  const flag = columns.positions.get('is_modifier')
  for (const position of [...freeColumns(table, columns), ...(flag === undefined ? [] : [flag])]) {
    const names = table.rows.flatMap(({ cells }) => splitNames((cells[position] ?? '').split(/[;\n]/), groups))
    if (names.filter((name) => groups.has(looseKey(name))).length * 2 <= names.length) continue
    if (position === flag) columns.positions.delete('is_modifier')
    columns.series.push({ field: 'modifier_groups', label: '', position })
  }
}

/** A comma, bar or slash separates names too, unless it is within a group's own. */
function splitNames(written: string[], known: { has(key: string): boolean }): string[] {
  const split = (names: string[], separator: RegExp): string[] =>
    names.flatMap((name) => (known.has(looseKey(name)) ? name : name.split(separator)))
  return split(split(written, /[,|]/), /\//)
    .map((name) => name.trim())
    .filter((name) => name && !PLACEHOLDER.test(name))
}

/** The option groups on a workbook's further sheets, where a group's name and bounds stand on its first row. */
export function groupsOnSheets(sheets: Sheet[], shop: Shop, report: Report): OptionGroup[] {
  return sheets.flatMap((sheet) => {
    const { table, columns } = openSheet(sheet) ?? {}
    if (!table || !columns) return []
    const own = newReport()
    const textRows = readTextRows(table, columns, {}, own)
    if (!textRows.ok) return []

    let group = ''
    const filled = [...textRows.value].map(({ row, cells }) => {
      group = cells.group || group
      return { row, cells: { ...cells, group } }
    })
    const groups = toGroups(readValues(filled, fields, own), shop, own)
    for (const notes of ['skipped', 'warnings'] as const) {
      for (const { row, reason } of own[notes]) {
        report[notes].push({ row, reason: `On the sheet "${sheet.name}": ${reason}`, sheet: sheet.name })
      }
    }
    return groups
  })
}

/** The option groups of modifiers that are listed among the items. */
export function groupsAmongItems(rows: MenuRow[], shop: Shop, report: Report): OptionGroup[] {
  const modifiers = rows.map(({ row, values }, index) => {
    const part = Math.floor(index / MAX_IN_A_GROUP)
    const group = values.modifier_groups?.[0] ?? `Modifiers${part > 0 ? ` ${part + 1}` : ''}`
    return { row, values: { group, option: values.name, price: values.price } }
  })
  if (rows[0]) {
    const reason =
      "Modifiers come in as options. The file doesn't say which products offer them, so none does until its " +
      'modifier_groups column names their group.'
    report.warnings.push({ row: rows[0].row, reason })
  }
  return toGroups(modifiers, shop, report)
}

/** A known group keeps its options that the file doesn't mention, and whatever a file can't say of them. */
function toGroups(all: ModifierRow[], { catalogue, takenSkus }: Shop, report: Report): OptionGroup[] {
  const rows = dropRepeats(all, report, 'modifier', ({ values }) => `${values.group} ${values.option}`.toLowerCase())
  const groups = new Map<string, OptionGroup>()
  for (const { row, values } of rows) {
    const code = slugify(values.group ?? '')
    const group = groups.get(code) ?? catalogue.groups.get(code)
    const options = group?.options ?? []
    const current = options.find(({ name }) => name.toLowerCase() === values.option?.toLowerCase())
    const max = values.max || group?.max
    const option = {
      ...(current ?? { sku: newSku([code, values.option ?? ''], takenSkus), maxQuantity: max === 99 ? 1 : max }),
      name: values.option ?? '',
      priceCents: values.price ?? current?.priceCents ?? 0,
    }
    const { data, error } = optionGroupSchema.safeParse({
      ...group,
      code,
      name: values.group ?? '',
      min: values.min ?? group?.min,
      max,
      options: current ? options.map((each) => (each === current ? option : each)) : [...options, option],
    })
    if (!data) {
      const reason = values.group && values.option ? describeReason(error) : 'A modifier needs a name and a group.'
      report.skipped.push({ row, reason })
      continue
    }
    groups.set(code, data)
    const action = current ? (current.priceCents === option.priceCents ? 'unchanged' : 'updated') : 'created'
    tally(report, row, action, () => [option.name, `${data.name} · ${new Amount(option.priceCents)}`])
  }
  return [...groups.values()]
}

/** Gives each row the groups that it names. A name that nothing defines is pointed out once. */
export function attachGroups(rows: MenuRow[], groups: OptionGroup[], report: Report): void {
  const codes = new Map(groups.flatMap(({ code, name }) => [code, name].map((each) => [looseKey(each), code])))
  const missed = new Set<string>()
  for (const { row, values } of rows) {
    const names = splitNames(values.modifier_groups ?? [], codes)
    const found = names.flatMap((name) => codes.get(looseKey(name)) ?? [])
    if (found.length > 0) values.option_groups ??= [...new Set(found)]
    for (const name of names.filter((each) => !codes.has(looseKey(each)) && !missed.has(each))) {
      missed.add(name)
      warnAbout(report, row)(`The modifier group "${name}" is named but not defined, so no product offers it.`)
    }
  }
}
