import { sum } from '#model/money'
import type { Discount } from '#model/offers'
import type { TaxedLine } from '#model/order'

/** Units of one line that cost the same. A unit with a reward or an item coupon of its own is a group by itself. */
export interface UnitGroup {
  position: number
  line: TaxedLine
  /** The position of that reward or coupon among the order's discounts. */
  discount: number | null
  quantity: number
  /** One unit's price after its own discount. The line's net amount and taxes are shared out in proportion to it. */
  unitWeight: number
  weightBefore: number
  lineWeight: number
}

/** An order's goods, in the groups by which they are refunded. */
export interface Sold {
  lines: TaxedLine[]
  discounts: Discount[]
  groups: UnitGroup[]
}

interface NamedUnits {
  quantities: number[]
  discountedUnits: number[] | null
}

/** On each line, the units without a discount of their own come first. */
export function groupUnits({ lines, discounts }: Omit<Sold, 'groups'>, refunds: NamedUnits[]): Sold {
  const groups = lines.flatMap((line, position) => {
    // The rest of a line that was partly refunded at its average price must go back at that price too, to add up.
    const isAveraged = refunds.some((refund) => refund.discountedUnits === null && refund.quantities[position])
    const discounted = discounts.flatMap(({ source, isOnOneUnit, lineCents }, discount) => {
      const cents = lineCents[position] ?? 0
      const isOwn = (source === 'reward' || isOnOneUnit) && cents > 0 && !isAveraged
      return isOwn ? [{ discount, quantity: 1, unitWeight: line.unitCents - cents }] : []
    })
    const plain = { discount: null, quantity: line.quantity - discounted.length, unitWeight: line.unitCents }
    const kinds = [plain, ...discounted].filter(({ quantity }) => quantity > 0)
    const weights = kinds.map(({ quantity, unitWeight }) => quantity * unitWeight)
    return kinds.map((kind, index) => ({
      ...kind,
      position,
      line,
      weightBefore: sum(weights.slice(0, index)),
      lineWeight: sum(weights),
    }))
  })
  return { lines, discounts, groups }
}

/** How many of a group's units a part of the order holds. */
export function countUnits({ groups }: Sold, part: NamedUnits, { position, discount }: UnitGroup): number {
  const holds = (each: number | null): boolean => each !== null && (part.discountedUnits ?? []).includes(each)
  if (discount !== null) return holds(discount) ? 1 : 0
  const discounted = groups.filter((group) => group.position === position && holds(group.discount))
  return (part.quantities[position] ?? 0) - discounted.length
}

/** The part of an amount of the whole line that falls to `count` of a group's units, after the first `skipped`. */
export function centsOfUnits(lineCents: number, group: UnitGroup, skipped: number, count: number): number {
  const { weightBefore, unitWeight, lineWeight } = group
  return slice(lineCents, weightBefore + skipped * unitWeight, count * unitWeight, lineWeight)
}

/** For each line, what the units that a refund names were sold for, without tax. */
export function netCentsByLine(pricing: Omit<Sold, 'groups'>, refund: NamedUnits): number[] {
  const sold = groupUnits(pricing, [refund])
  return sold.lines.map((line, position) =>
    sum(
      sold.groups
        .filter((group) => group.position === position)
        .map((group) => centsOfUnits(line.netCents, group, 0, countUnits(sold, refund, group))),
    ),
  )
}

/** The cents that fall to `width` out of `whole`, after `start`. Slices that cover the whole lose nothing to rounding. */
export function slice(cents: number, start: number, width: number, whole: number): number {
  return whole === 0 ? 0 : Math.floor((cents * (start + width)) / whole) - Math.floor((cents * start) / whole)
}
