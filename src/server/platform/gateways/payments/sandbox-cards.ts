import { z } from 'zod'
import { readExpiry, WRONG_POSTAL_CODE } from '#model/bank-card'
import type { sandboxTokens } from '../tables.js'
import type { Instrument } from './gateway.js'

type Behaviour = (typeof sandboxTokens.$inferSelect)['behaviour']

const BRANDS: Record<string, RegExp> = {
  visa: /^4\d{12}(\d{3}){0,2}$/,
  mastercard: /^(5[1-5]|2[2-7])\d{14}$/,
  amex: /^3[47]\d{13}$/,
  discover: /^6(011|[45]\d\d)\d{12}$/,
}

/** Any other valid number pays. */
const TEST_CARDS: Record<string, Behaviour> = {
  '4000000000000002': 'declined',
  '4000000000000069': 'expired',
  '4000002500003155': 'authenticates',
}

/** What the bank makes of a card that would pay, given its billing address. */
export function checkPostalCode(postalCode?: string): Behaviour {
  return postalCode === WRONG_POSTAL_CODE ? 'wrong_address' : 'pays'
}

function detectBrand(number: string): string | undefined {
  return Object.keys(BRANDS).find((brand) => BRANDS[brand]?.test(number))
}

function passesLuhn(number: string): boolean {
  const weighted = [...number].reverse().map((digit, place) => Number(digit) * (1 + (place % 2)))
  return weighted.reduce((sum, each) => sum + (each > 9 ? each - 9 : each), 0) % 10 === 0
}

export const sandboxCard = z.object({
  number: z
    .string()
    .max(40)
    .transform((typed) => typed.replace(/[\s-]/g, ''))
    .refine(
      (number) => detectBrand(number) && passesLuhn(number),
      'is not a Visa, Mastercard, American Express or Discover number',
    ),
  expMonth: z.coerce.number().int().min(1).max(12),
  expYear: z.coerce
    .number()
    .int()
    .transform((year) => (year < 100 ? 2000 + year : year))
    .pipe(z.number().min(2001).max(2099)),
  cvc: z.coerce.string().regex(/^\d{3,4}$/, 'has 3 or 4 digits'),
  postalCode: z.string().max(10).optional(),
})

/** The same card as a form without a script posts it. */
export const typedCard = z
  .object({
    number: sandboxCard.shape.number,
    expiry: z
      .string()
      .transform(readExpiry)
      .pipe(sandboxCard.pick({ expMonth: true, expYear: true })),
    cvc: sandboxCard.shape.cvc,
    postalCode: sandboxCard.shape.postalCode,
  })
  .transform(({ expiry, ...card }) => ({ ...card, ...expiry }))

export type SandboxCard = z.output<typeof sandboxCard>

export function describeCard(
  card: SandboxCard,
  now: number,
): Omit<Instrument, 'fingerprint'> & { behaviour: Behaviour } {
  // Months count from 0 here, so this is the first instant after the card's last month.
  const expired = Date.UTC(card.expYear, card.expMonth) <= now
  return {
    brand: detectBrand(card.number) ?? 'unknown',
    lastFour: card.number.slice(-4),
    expMonth: card.expMonth,
    expYear: card.expYear,
    behaviour: expired ? 'expired' : (TEST_CARDS[card.number] ?? checkPostalCode(card.postalCode)),
  }
}
