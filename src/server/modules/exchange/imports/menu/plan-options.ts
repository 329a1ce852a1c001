import { isDeepStrictEqual } from 'node:util'
import type { OptionGroup } from '#model/menu'
import type { Catalogue } from '#modules/catalogue'
import { type Report, warnAbout } from '../report.js'
import type { MenuRow } from './fields.js'
import type { ComparePrices, PriceChange } from './store-prices.js'

interface OptionChanges {
  groups: OptionGroup[]
  prices: PriceChange[]
  /** The rows that bring these changes, which count as updated. */
  changedBy: Set<number>
}

/** How the file's option groups, and their prices at single stores, differ from the catalogue's. */
export function planOptions(
  rows: MenuRow[],
  modifierGroups: OptionGroup[],
  { catalogue, comparePrices }: { catalogue: Catalogue; comparePrices: ComparePrices },
  report: Report,
): OptionChanges {
  const isChanged = (group: OptionGroup): boolean => !isDeepStrictEqual(group, catalogue.groups.get(group.code))
  const changes: OptionChanges = { groups: modifierGroups.filter(isChanged), prices: [], changedBy: new Set() }
  const changedCodes = new Set(changes.groups.map(({ code }) => code))
  for (const { row, values } of rows) {
    if (values.option_groups?.some((code) => changedCodes.has(code))) changes.changedBy.add(row)
    const library = values.option_library
    if (!library) continue
    const groups = library.groups.filter(isChanged)
    const prices = [...new Set(library.groups.flatMap(skusWithin))].flatMap((sku) =>
      comparePrices(sku, library.storePrices.get(sku) ?? {}, warnAbout(report, row)),
    )
    changes.groups = changes.groups.concat(groups)
    changes.prices = changes.prices.concat(prices)
    if (groups.length + prices.length > 0) changes.changedBy.add(row)
  }
  return changes
}

function skusWithin(group: OptionGroup): string[] {
  return [...group.options.map((option) => option.sku), ...group.children.flatMap(skusWithin)]
}
