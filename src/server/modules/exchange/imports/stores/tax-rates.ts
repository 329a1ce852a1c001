import { TAX_CLASSES } from '#model/menu'
import type { TaxRate } from '#model/store'
import { listOf } from '../rows/cells.js'
import { scaled } from '../rows/numbers.js'

const RATE = /^(?:(\p{L}[^%]*?)[ :]+)?([\d.,]+) ?%?(?: ?\((\w+)\))?$/u
const PPM_A_PERCENT = 10_000

/** Below this, a bare number is far more often a fraction (0.08 for 8%) than a real rate. */
const MIN_BARE_PPM = PPM_A_PERCENT / 4

export const taxRates = listOf({
  read: parseRate,
  expected: (text) =>
    /^0?[.,]\d+$/.test(text)
      ? 'clearly a percentage. For 8%, write 8, and for a rate this small add the % sign'
      : 'a percentage, such as "8.875", "GST 5; QST 9.975" or "PST 7 (merchandise)"',
})

const isTiny = (ppm: number): boolean => ppm > 0 && ppm < MIN_BARE_PPM

function parseRate(text: string): TaxRate | undefined {
  const [, name = '', percent = '', taxClass] = RATE.exec(text) ?? []
  const ppm = scaled(percent, 4)
  // "GST 5, QST 9.975" must not pass as one rate with a long name.
  if (ppm === undefined || / [\d.]+\b/.test(name)) return undefined
  if (isTiny(ppm) && !name && !text.includes('%')) return undefined
  if (!taxClass) return { name, ppm }
  const only = TAX_CLASSES.find((each) => each === taxClass.toLowerCase())
  return only && { name, ppm, only }
}

export function formatTaxRates(rates: TaxRate[]): string {
  const written = rates.map(({ name, ppm, only }) =>
    `${name} ${ppm / PPM_A_PERCENT}${isTiny(ppm) ? '%' : ''} ${only ? `(${only})` : ''}`.trim(),
  )
  // An empty list means no tax, and a blank cell would mean that the rate isn't known.
  return written.join('; ') || '0'
}
