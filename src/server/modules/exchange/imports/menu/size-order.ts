import type { Size } from '#model/menu'
import { fold } from '#platform/text'

/** Each from the smallest. The names on one rung mean the same. */
const LADDERS = [
  'kid|kids|mini, xs|extra small|x small, small|sm|s|petit|petite, medium|med|md|m|regular|reg|moyen, large|lg|l|grand, xl|extra large|x large|xlarge',
  'kid|kids, short, tall, grande, venti, trenta',
  'single|solo, double|doppio, triple, quad',
  'slice|half, whole|full',
].map((ladder) => ladder.split(', ').map((rung) => new RegExp(`^(${rung})( \\d.*)?$`)))

const MEASURE = /(\d+(?:[.,]\d+)?) ?(?:fl\.? ?)?(oz|ml|l|lb|g|kg)\b/i
/** In millilitres or grams. An ounce is near enough to both. */
const UNITS: Record<string, number> = { oz: 29, ml: 1, l: 1000, lb: 454, g: 1, kg: 1000 }

function parseMeasure({ name }: Size): number {
  const [, amount = '', unit = ''] = MEASURE.exec(name) ?? []
  return Number(amount.replace(',', '.')) * (UNITS[unit.toLowerCase()] ?? Number.NaN)
}

/** Negative where `a` is the smaller, and 0 where their names don't tell. */
function compareNames(a: Size, b: Size): number {
  const steps = LADDERS.map((ladder) => {
    const [from = -1, to = -1] = [a, b].map(({ name }) => ladder.findIndex((rung) => rung.test(fold(name))))
    return from < 0 || to < 0 ? 0 : from - to
  })
  return parseMeasure(a) - parseMeasure(b) || (steps.find(Boolean) ?? 0)
}

/**
 * Where a new size goes among a form's others, which keep their order. Prices stand in for names that tell nothing, but
 * only on a form that is already on the menu: otherwise the file's order is the better guess.
 */
export function positionForSize(size: Size, others: Size[], isOnMenu: boolean): number {
  const compare = (a: Size, b: Size): number => compareNames(a, b) || (isOnMenu ? a.priceCents - b.priceCents : 0)
  const [first = size, last = first] = [others[0], others.at(-1)]
  const direction = compare(first, last) > 0 ? -1 : 1
  const position = others.findIndex((other) => compare(size, other) * direction < 0)
  return position < 0 ? others.length : position
}
