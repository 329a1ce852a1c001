import type { Currency } from '#model/money'
import type { Cell } from './cells.js'

const CURRENCY = /(?:US|CA|C)?\p{Sc}|USD|CAD|EUR|GBP/giu
const GROUPED = /^[1-9]\d{0,2}([., '’])\d{3}(?:\1\d{3})*(?!\1)(?=[.,]|$)/
/** A thousand and more to some, and little more than one to others. */
const AMBIGUOUS = /^[1-9]\d{0,2}[.,]\d{3}$/
/** With a minus before or after it, or in an accountant's brackets. */
const NEGATIVE = /^(?:[-−–](.*)|(.*)-|\((.*)\))$/
const FLOAT = /^\d+([.,]\d+)?e[+-]?\d{1,2}$|^\d+[.,]\d{13,}$/i

/** Money on its way out: `4.50` in CSV and `4.5` in JSON. */
export class Amount {
  constructor(private readonly cents: number) {}

  toString(): string {
    const digits = String(Math.abs(this.cents)).padStart(3, '0')
    return `${this.cents < 0 ? '-' : ''}${digits.slice(0, -2)}.${digits.slice(-2)}`
  }

  toJSON(): number {
    return Number(this.toString())
  }
}

/** Moves the decimal mark in the text itself, so no float is involved. Finer digits must be zeros. */
export function scaled(text: string, places: number): number | undefined {
  const [, whole = '', fraction = ''] = /^(\d{0,12})(?:[.,](\d*))?$/.exec(text) ?? []
  if (whole + fraction === '' || /[1-9]/.test(fraction.slice(places))) return undefined
  return Number(whole + fraction.slice(0, places).padEnd(places, '0'))
}

export function parseCents(text: string): number | undefined {
  const bare = text.normalize('NFKC').replace(CURRENCY, '').replace(/\s+/g, ' ').trim()
  const digits = bare.replace(NEGATIVE, '$1$2$3').trim()
  if (AMBIGUOUS.test(digits)) return undefined
  const cents = scaled(plainDigits(digits), 2)
  return cents && digits !== bare ? -cents : cents
}

/** The currency that an amount's text names, if it says more than `$`. */
export function currencyIn(text: string): Currency | 'other' | undefined {
  const signs = (text.normalize('NFKC').toUpperCase().match(CURRENCY) ?? []).filter((sign) => sign !== '$')
  if (signs.length === 0) return undefined
  if (signs.every((sign) => /^US[D$]$/.test(sign))) return 'USD'
  return signs.every((sign) => /^(CAD|CA?\$)$/.test(sign)) ? 'CAD' : 'other'
}

/** Without thousands separators, an exponent, or the noise that a float leaves past the 15th digit. */
export function plainDigits(digits: string): string {
  const ungrouped = digits.replace(/^\+/, '').replace(GROUPED, (whole) => whole.replace(/\D/g, ''))
  if (!FLOAT.test(ungrouped)) return ungrouped
  return String(Number(Number(ungrouped.replace(',', '.')).toPrecision(15)))
}

/** With a decimal point or comma, and no thousands separator. */
export function decimal(min: number, max: number): Cell<number> {
  return {
    expected: `a number from ${min} to ${max}`,
    read(text) {
      const plain = text.normalize('NFKC').replace(/[−–]/, '-').replace(',', '.')
      if (!/^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(plain)) return undefined
      // Adding zero turns -0, which no database keeps, into 0.
      const value = Number(plain) + 0
      return value >= min && value <= max ? value : undefined
    },
  }
}

export const countUpTo = (max: number): Cell<number> => ({
  read: (written) => (/^\d+(\.0)?$/.test(written) && Number(written) <= max ? Number(written) : undefined),
  expected: `a whole number from 0 to ${max}`,
})
