import type { Catalogue } from '#modules/catalogue'
import { type Report, warnAbout } from '../report.js'
import { looseKey } from '../rows/cells.js'
import type { MenuRow, MenuValues } from './fields.js'
import { plainText } from './plain-text.js'

/** Brings other systems' ways of saying things down to the product's own fields. Our own rows pass as they are. */
export function settleRows(rows: MenuRow[], catalogue: Catalogue, report: Report): void {
  const ids = rows.map(({ values }) => values.item_id)
  const areIdsSkus = new Set(ids).size === ids.length
  for (const { values } of rows) {
    if (areIdsSkus && values.item_id && values.sku === undefined) values.sku = values.item_id
    if (values.hidden || values.visibility === false) values.on_sale = false
    else if (values.hidden === false || values.visibility) values.on_sale ??= true
    if (typeof values.tax_exempt === 'boolean') values.taxable ??= !values.tax_exempt
    if (values.product_number) continue
    if (values.description) values.description = plainText(values.description)
    shelve(values)
  }
  if (areIdsSkus) partSharedSkus(rows, report)
  partHiddenSizes(rows, catalogue, report)
}

/** Some tills let two items share a barcode. Each also has an id of its own, which then serves as the later one's SKU. */
function partSharedSkus(rows: MenuRow[], report: Report): void {
  const firstBySku = new Map<string, MenuRow>()
  for (const each of rows) {
    const { sku, name, item_id } = each.values
    if (!sku || !name || !item_id) continue
    const first = firstBySku.get(sku) ?? each
    firstBySku.set(sku, first)
    if (looseKey(first.values.name ?? '') === looseKey(name)) continue
    each.values.sku = item_id
    const warn = warnAbout(report, each.row)
    warn(`Another product, in row ${first.row}, has the SKU ${sku}, so this one's is ${item_id}.`)
  }
}

/** Of several categories the first counts, and of a path such as "Food > Bakery" the end. */
function shelve(values: MenuValues): void {
  const written = values.category ?? values.categories?.[0]
  const isPath = written?.includes(' > ')
  if (values.product_type && (!written || isPath)) values.category = values.product_type
  else if (written) {
    values.category = written.split(' > ').at(-1)
    if (values.product_type) values.subcategory ??= values.product_type
  }
}

/** A product is on sale as a whole, so a hidden size among visible ones becomes a product of its own. */
function partHiddenSizes(rows: MenuRow[], catalogue: Catalogue, report: Report): void {
  const isHidden = ({ on_sale, archived }: MenuValues): boolean => on_sale === false || archived === true
  const getKey = ({ name, category }: MenuValues): string => `${looseKey(name ?? '')} ${category}`
  const isShown = ({ values }: MenuRow): boolean =>
    !isHidden(values) && (values.on_sale === true || values.archived === false)
  const shown = new Set(rows.filter(isShown).map(({ values }) => getKey(values)))

  for (const { row, values } of rows) {
    if (!isHidden(values) || !values.name || values.product_number || !shown.has(getKey(values))) continue
    if (catalogue.items.get(values.sku ?? '')?.product.name === values.name) continue
    values.name = `${values.name} (${values.size ?? 'hidden'})`
    warnAbout(report, row)(`It is hidden and its namesakes are not, so it comes in off sale as "${values.name}".`)
  }
}
