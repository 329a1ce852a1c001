import { z } from 'zod'
import type { OptionGroup } from '#model/menu'
import { optionGroupSchema } from '#modules/catalogue'
import { parseJson } from '#platform/json'
import { isTooDeep } from '#platform/nesting'
import type { Cell } from '../rows/cells.js'
import { Amount, parseCents } from '../rows/numbers.js'
import type { Prices, StorePrices } from './store-prices.js'

// What a flat row can't hold. It has the catalogue's own shape, but money is in major units, as in every file.

export interface OptionLibrary {
  groups: OptionGroup[]
  storePrices: StorePrices
}

type Money = Pick<Cell<number>, 'read'>

export function json<T>(schema: z.ZodType<T>, expected: string): Cell<T> {
  return {
    expected,
    read(text) {
      const parsed = parseJson(text)
      return isTooDeep(parsed) ? undefined : schema.safeParse(parsed).data
    },
  }
}

function centsSchema(money: Money): z.ZodType<number> {
  return z.preprocess((written) => money.read(String(written)), z.int())
}

export function pricesSchema(money: Money): z.ZodType<Prices> {
  return z.record(z.string(), centsSchema(money))
}

const signed: Money = { read: parseCents }

const writtenOption = z
  .looseObject({ price: centsSchema(signed).optional(), pricesBySize: pricesSchema(signed).optional() })
  .transform(({ price, ...option }) => ({ ...option, priceCents: price }))

const writtenGroup: z.ZodType<unknown> = z.looseObject({
  options: z.array(writtenOption).optional(),
  children: z.array(z.lazy(() => writtenGroup)).optional(),
})

export const optionLibrary: Cell<OptionLibrary> = json(
  z.object({
    groups: z.array(writtenGroup.pipe(optionGroupSchema)),
    storePrices: z
      .record(z.string(), pricesSchema(signed))
      .default({})
      .transform((bySku) => new Map(Object.entries(bySku))),
  }),
  'option groups as the JSON export writes them',
)

export function writePrices(prices: Prices = {}): Record<string, Amount> {
  return Object.fromEntries(Object.entries(prices).map(([key, cents]) => [key, new Amount(cents)]))
}

export function writeGroup(group: OptionGroup): object {
  return {
    ...group,
    options: group.options.map(({ priceCents, ...option }) => ({
      ...option,
      price: new Amount(priceCents),
      pricesBySize: writePrices(option.pricesBySize),
    })),
    children: group.children.map(writeGroup),
  }
}
