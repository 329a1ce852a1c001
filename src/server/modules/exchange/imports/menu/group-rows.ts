import { createHash } from 'node:crypto'
import type { Catalogue } from '#modules/catalogue'
import { ok } from '#platform/result'
import { invalid, type Report } from '../report.js'
import { overlay, TOTAL } from '../rows/cells.js'
import { dropRepeats } from '../rows/drop-repeats.js'
import { mapValid } from '../rows/read-values.js'
import { toFormCode, toSizeKey } from './codes.js'
import type { MenuRow, MenuValues } from './fields.js'

type Shelved = Pick<MenuValues, 'category' | 'subcategory'>
type Known = Shelved & { productNumber: string }

/** The rows of each product, by its number. A row belongs by its product number, else its SKU, else its name. */
export function groupRows(all: MenuRow[], catalogue: Catalogue, report: Report): Map<string, MenuRow[]> {
  const rows = dropRepeats(all, report, 'SKU', ({ values }) => values.sku)
  const statedNumber = ({ product_number, sku }: MenuValues): string | undefined =>
    product_number ?? catalogue.items.get(sku ?? '')?.product.productNumber

  const taken = new Set(catalogue.byNumber.keys())
  const byName = new Map<string, Known[]>()
  const rowsByName = new Map<string, MenuValues[]>()
  for (const product of catalogue.products) append(byName, nameKey(product.name), product)
  for (const { values } of rows) {
    const productNumber = statedNumber(values)
    append(rowsByName, nameKey(values.name), values)
    if (!productNumber) continue
    taken.add(productNumber)
    append(byName, nameKey(values.name), { ...values, productNumber })
  }

  const numbered = mapValid(rows, report, (each) => {
    const { values } = each
    const stated = statedNumber(values)
    if (stated) return ok({ ...each, productNumber: stated })
    const lacks = values.name === undefined ? ['name'] : undefined
    if (!values.name) return invalid('It has no name, and no SKU that is on the menu.', lacks)
    if (!values.sku && TOTAL.test(values.name))
      return invalid('It looks like a total. If it is a product, give it a SKU.')

    const key = nameKey(values.name)
    const slot = buildSlotKey(values, catalogue)
    const isRival = (other: MenuValues): boolean =>
      Boolean(other.sku) && isShelvedAs(values, other) && buildSlotKey(other, catalogue) === slot
    // Two SKUs are two things to sell, even under one name and size.
    const rivals = values.sku ? (rowsByName.get(key) ?? []).filter(isRival) : []
    if (rivals.length > 1 && (rivals[0] !== values || rivals.some(statedNumber))) {
      return ok({ ...each, productNumber: newNumber(`${key} ${values.sku}`, taken) })
    }

    const [found, another] = candidatesFor(values, byName.get(key) ?? [], rowsByName.get(key) ?? [])
    if (another) return invalid(`Several products are called ${values.name}. Give its category or its SKU.`)
    const productNumber = found ?? newNumber(key, taken)
    append(byName, key, { ...values, productNumber })
    return ok({ ...each, productNumber })
  })

  const grouped = new Map<string, MenuRow[]>()
  const getSlot = (each: (typeof numbered)[number]) => `${each.productNumber} ${buildSlotKey(each.values, catalogue)}`
  for (const each of dropRepeats(numbered, report, 'size', getSlot)) append(grouped, each.productNumber, each)
  return grouped
}

/** Which form and size of its product a row describes. A known SKU supplies what the row leaves out. */
function buildSlotKey(values: MenuValues, catalogue: Catalogue): string {
  const known = catalogue.items.get(values.sku ?? '')
  const form = toFormCode(values) ?? toFormCode({ form: known?.form.name })
  return JSON.stringify([form, values.size_code ?? toSizeKey(overlay(values.size, known?.size.name, ''))])
}

/** The products of this name on the row's shelf, else those that no row claims, which the row then moves. */
function candidatesFor(values: Shelved, namesakes: Known[], rowsOfName: Shelved[]): string[] {
  const listNumbers = (products: Known[]): string[] => [...new Set(products.map((each) => each.productNumber))]
  const onShelf = listNumbers(namesakes.filter((product) => isShelvedAs(values, product)))
  if (onShelf.length > 0) return onShelf
  const claimed = listNumbers(namesakes.filter((product) => rowsOfName.some((row) => isShelvedAs(row, product))))
  return listNumbers(namesakes).filter((number) => !claimed.includes(number))
}

function isShelvedAs(row: Shelved, product: Shelved): boolean {
  const agree = (field: keyof Shelved): boolean => !row[field] || nameKey(row[field]) === nameKey(product[field])
  return agree('category') && agree('subcategory')
}

function nameKey(name: string | null | undefined): string {
  return (name ?? '').normalize().toLowerCase().replace(/\s+/g, ' ')
}

/** Seven digits that follow from the name, so every installation agrees and none is a short, reserved number. */
function newNumber(name: string, taken: Set<string>): string {
  let number = 1_000_000 + (createHash('sha256').update(name).digest().readUInt32BE() % 8_000_000)
  while (taken.has(String(number))) number += 1
  taken.add(String(number))
  return String(number)
}

function append<T>(lists: Map<string, T[]>, key: string, item: T): void {
  const list = lists.get(key)
  if (list) list.push(item)
  else lists.set(key, [item])
}
