import type { Line, PricedLine } from '#model/menu'
import { sum } from '#model/money'
import type { Discount, WantedOffer } from '#model/offers'
import type { Fulfillment, Pricing, PricingProblem, TaxedLine } from '#model/order'
import { listPickupOptions, type Store, type StoreStanding, type TaxRate } from '#model/store'
import { priceLine, type StoreMenu } from '#modules/catalogue'
import { getCurrency, pricesIncludeTax } from '#modules/stores'
import { fail, ok, type Result } from '#platform/result'
import { countItems } from './cart.js'
import { ratesForSale } from './ontario-rebate.js'
import { shareTaxes, type Taxable } from './tax.js'

export interface OrderRequest extends Fulfillment {
  storeNumber: string
  lines: Line[]
  offers?: WantedOffer[]
  scheduledFor?: number | null
}

/** An order's lines at the menu's prices, or the first reason why the store wouldn't take it. */
export function priceCart(
  { store, problem }: StoreStanding,
  menu: StoreMenu,
  { lines, pickupOption }: Pick<OrderRequest, 'lines' | 'pickupOption'>,
  itemLimit: number,
): Result<PricedLine[], PricingProblem> {
  if (problem) return fail(problem)
  if (lines.length === 0) return fail({ code: 'CART_EMPTY' })
  if (countItems(lines) > itemLimit) return fail({ code: 'TOO_MANY_ITEMS', limit: itemLimit })
  if (!listPickupOptions(store).includes(pickupOption)) return fail({ code: 'PICKUP_UNAVAILABLE' })

  const priced: PricedLine[] = []
  for (const line of lines) {
    const checked = priceLine(menu, line)
    if (!checked) return fail({ code: 'ITEMS_NOT_FOUND', name: line.sku })
    if (checked.problem) return fail(checked.problem)
    priced.push(checked.line)
  }
  return ok(priced)
}

export function totalUp(store: Store | null, priced: PricedLine[], discounts: Discount[]): Pricing {
  const taxIncluded = store !== null && pricesIncludeTax(store)
  const rates = ratesForSale(store, listTaxables(priced, discounts), taxIncluded)
  const lines = taxLines(priced, rates, taxIncluded, discounts)
  const undiscounted = discounts.length > 0 ? taxLines(priced, rates, taxIncluded, []) : lines

  const taxes = rates.map(({ name, ppm }, rate) => ({
    name,
    ppm,
    cents: sum(lines.map((line) => line.taxShares[rate] ?? 0)),
  }))
  const subtotalCents = sum(lines.map((line) => line.netCents))
  const discountCents = Math.max(0, sum(undiscounted.map((line) => line.netCents)) - subtotalCents)
  const totalCents = subtotalCents + sum(taxes.map((tax) => tax.cents))
  return {
    currency: getCurrency(store),
    lines,
    subtotalCents,
    discounts,
    discountCents,
    taxes,
    taxIncluded,
    totalCents,
  }
}

function centsAfter(discounts: Discount[], { unitCents, quantity }: PricedLine, index: number): number {
  return unitCents * quantity - sum(discounts.map(({ lineCents }) => lineCents[index] ?? 0))
}

function listTaxables(priced: PricedLine[], discounts: Discount[]): Taxable[] {
  return priced.map((line, index) => ({ cents: centsAfter(discounts, line, index), taxClass: line.taxClass }))
}

function taxLines(priced: PricedLine[], rates: TaxRate[], taxIncluded: boolean, discounts: Discount[]): TaxedLine[] {
  const shares = shareTaxes(listTaxables(priced, discounts), rates, taxIncluded)

  return priced.map((line, index) => {
    const taxShares = shares.map((ofRate) => ofRate[index] ?? 0)
    return { ...line, taxShares, netCents: centsAfter(discounts, line, index) - (taxIncluded ? sum(taxShares) : 0) }
  })
}
