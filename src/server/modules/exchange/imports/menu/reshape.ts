import { type Report, warnAbout } from '../report.js'
import { PLACEHOLDER, yesOrNo } from '../rows/cells.js'
import type { TextRow } from '../rows/match-columns.js'
import type { Layout } from '../rows/name-columns.js'
import { NUTRIENT_COLUMNS } from './fields.js'

const SIZE =
  /^(?:(hot|iced) )?(kids?|short|tall|grande|venti|trenta|(?:extra |x-?)?(?:small|large)|medium|regular|single|double|triple|solo|doppio|half|whole|x?[sml]|sm|med?|md|reg|lg|\d+(?:\.\d+)? ?(?:fl\.? ?)?(?:oz|ml|lb)\.?)(?: \d+ ?(?:oz|ml))?$/i
/** What the first row of a product says for the rows under it. */
const INHERITED = [
  'name',
  'category',
  'categories',
  'product_type',
  'on_sale',
  'hidden',
  'visibility',
  'modifier_groups',
  'store',
]

export const menuSeries: Layout['series'] = {
  price: {
    min: 2,
    getLabel(heading) {
      const label = heading
        .replace(/price|\p{Sc}|[_():]| - /giu, ' ')
        .replace(/\s+/g, ' ')
        .trim()
      return SIZE.test(label) ? label : undefined
    },
  },
  size: {
    min: 1,
    getLabel: (heading) => /^(option ?\d value|option value \d|variant option)$/i.exec(heading)?.[0],
  },
  modifier_groups: {
    min: 1,
    getLabel: (heading) => /^modifier(?: set)? - "?(.+?)"?$/i.exec(heading)?.[1],
  },
}

/** One row a size, from layouts that put several sizes on a row or one product on several rows. */
export function reshape(given: Iterable<TextRow>, report: Report): TextRow[] {
  const rows: TextRow[] = []
  const firstByHandle = new Map<string, TextRow>()
  for (const each of given) {
    const { cells } = each
    gatherSeries(each)
    const first = cells.handle ? firstByHandle.get(cells.handle) : rows.at(-1)
    if (cells.handle && !first) firstByHandle.set(cells.handle, each)

    if (first && cells.name === '' && !cells.product_number) {
      const isPriced = cells.price || cells.sku || sizePrices(each).length > 0
      if (!isPriced && !cells.size && (cells.handle || cells.modifier_groups || cells.categories || isBlank(each))) {
        // It only goes on with the row above: another modifier group, category or picture.
        if (cells.modifier_groups) first.cells.modifier_groups += `\n${cells.modifier_groups}`
        continue
      }
      if (cells.handle || (cells.size && !cells.sku)) {
        for (const field of INHERITED) if (cells[field] === '') cells[field] = first.cells[field] ?? ''
        if (!cells.handle) warnAbout(report, each.row)(`It has no name, so it is read as a size of ${cells.name}.`)
      }
    }
    rows.push(each)
  }
  return rows.flatMap(spreadSizes)
}

const isBlank = ({ cells }: TextRow): boolean => 'modifier_groups' in cells && !Object.values(cells).some(Boolean)

function gatherSeries({ cells, series = [] }: TextRow): void {
  const variations = series.filter(({ field, text }) => field === 'size' && text && text !== 'Default Title')
  if (!cells.size && variations.length > 0) cells.size = variations.map(({ text }) => text).join(' / ')
  // A labelled column is ticked for the group that it is named after. Any other holds names.
  const groups = series
    .filter(({ field, label, text }) => field === 'modifier_groups' && (label ? yesOrNo.read(text) : text))
    .map(({ label, text }) => label || text)
  if (groups.length > 0) cells.modifier_groups = groups.join('\n')
  else if (series.some(({ label }) => !label)) cells.modifier_groups ??= ''
}

function sizePrices({ series = [] }: TextRow): NonNullable<TextRow['series']> {
  return series.filter(({ field, text }) => field === 'price' && text && !PLACEHOLDER.test(text))
}

function spreadSizes(each: TextRow): TextRow[] {
  const prices = sizePrices(each)
  if (prices.length === 0) return [each]
  // One figure can't be true of several sizes.
  const perSize: string[] = prices.length > 1 ? Object.values(NUTRIENT_COLUMNS) : []
  const shared = Object.fromEntries(Object.entries(each.cells).filter(([field]) => !perSize.includes(field)))
  const sizes = prices.map(({ label, text }) => {
    const form = SIZE.exec(label)?.[1]
    const id = shared.sku || shared.item_id
    const sku = id ? `${id}-${label.toUpperCase().replaceAll(' ', '-')}` : ''
    const size = label.slice(form?.length).trim()
    return { row: each.row, cells: { ...shared, ...(form && { form }), size, sku, price: text } }
  })
  return each.cells.price ? [each, ...sizes] : sizes
}
