import type { Currency } from '#model/money'
import type { CardRow } from '#modules/stored-value'
import { type Cell, emailAddress, isRounded, oneOf, PLACEHOLDER, type Values } from '../rows/cells.js'
import { currencyIn, parseCents } from '../rows/numbers.js'

/** Grouped as on the card, or with the ".0" of a program that took the column for decimals. */
function code(min: number, max: number): Cell<string> {
  const pattern = new RegExp(`^[0-9A-Z]{${min},${max}}$`)
  return {
    expected: (written) =>
      isRounded(written)
        ? 'the whole number: a spreadsheet has rounded it. Export the file again, and keep the column as text'
        : `${min} to ${max} digits or letters, in full`,
    read(written) {
      const bare = written.replace(/\.0{1,2}$|^['#]|[\s-]/g, '').toUpperCase()
      const isMasked = /^X{4}|X{4}\d{4}$/.test(bare)
      return pattern.test(bare) && !isMasked && !PLACEHOLDER.test(written) ? bare : undefined
    },
  }
}

/** It may name its currency, as in `CA$25.00`. */
const balance: Cell<{ cents: number; currency?: Currency }> = {
  expected: 'an amount in US or Canadian dollars, such as 25.00',
  telltale: /[.,]\d\d$/,
  read(written) {
    const [cents, currency] = [parseCents(written), currencyIn(written)]
    return cents === undefined || currency === 'other' ? undefined : { cents, currency }
  },
}

export const cardFields = {
  card_number: { ...code(4, 40), telltale: /\d{10}/ },
  pin: code(3, 12),
  balance,
  currency: oneOf<Currency>('USD or CAD', {
    USD: 'USD, US dollar, US dollars',
    CAD: 'CAD, Canadian dollar, Canadian dollars',
  }),
  email: emailAddress,
  status: oneOf<CardRow['status']>('active, inactive, frozen, removed, lost or service recovery', {
    active: 'active, enabled, activated, open',
    inactive: 'inactive, not activated, disabled, pending',
    frozen: 'frozen, blocked',
    removed: 'removed',
    lost: 'lost, stolen, lost or stolen',
    service_recovery: 'service recovery',
  }),
}

export type CardValues = Values<typeof cardFields>
