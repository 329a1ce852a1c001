export const CURRENCIES = ['USD', 'CAD'] as const
export type Currency = (typeof CURRENCIES)[number]

/** From a provider's code, in either case. */
export const toCurrency = (code: string): Currency => CURRENCIES.find((each) => each === code.toUpperCase()) ?? 'USD'

const formats = new Map<string, Intl.NumberFormat>()

export function formatMoney(cents: number, currency: Currency, locale: string): string {
  const key = `${locale} ${currency}`
  let format = formats.get(key)
  if (!format) {
    format = new Intl.NumberFormat(locale, { style: 'currency', currency, currencyDisplay: 'narrowSymbol' })
    formats.set(key, format)
  }
  return format.format(cents / 100)
}

export function sum(amounts: readonly number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0)
}

/** Splits `cents` in proportion to the weights, by largest remainder. Ties go to the earlier. */
export function apportion(cents: number, weights: bigint[]): number[] {
  const whole = bigSum(weights)
  if (whole === 0n) return weights.map(() => 0)

  const parts = weights.map((weight) => ({
    share: Number((BigInt(cents) * weight) / whole),
    remainder: (BigInt(cents) * weight) % whole,
  }))
  const left = cents - sum(parts.map((part) => part.share))
  for (const part of parts.toSorted((a, b) => Number(b.remainder - a.remainder)).slice(0, left)) part.share += 1
  return parts.map((part) => part.share)
}

export function bigSum(values: bigint[]): bigint {
  return values.reduce((total, value) => total + value, 0n)
}
