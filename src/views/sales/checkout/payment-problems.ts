import { DECLINE_CODES } from '#model/declines'

const STALE_CODES = ['PRICE_EXPIRED', 'PRICE_CHANGED', 'QUOTE_NOT_FOUND', 'TENDER_MISMATCH'] as const

const ANYONES_REFUSALS = [
  ...DECLINE_CODES,
  'SUSPECTED_FRAUD',
  'NO_PAYMENT_METHOD',
  'PAYMENT_ABANDONED',
  'PAYMENT_TOO_LATE',
  'TIP_NOT_ALLOWED',
  'TOO_MANY_UNFINISHED_PAYMENTS',
] as const

const GUEST_REFUSALS = [
  ...ANYONES_REFUSALS,
  'PAYMENT_TOKEN_EXPIRED',
  'CHECKOUT_CLOSED',
  'PROVIDER_UNAVAILABLE',
] as const

const REFUSALS = [
  ...ANYONES_REFUSALS,
  'CARD_LOST',
  'CURRENCY_MISMATCH',
  'RELOAD_AMOUNT_INVALID',
  'CARD_REMOVED',
  'CARD_FROZEN',
  'CARD_BLOCKED',
  'CARD_NOT_FOUND',
  'CARDS_ONLY',
  'INSUFFICIENT_BALANCE',
  'PAYMENT_METHOD_NOT_FOUND',
] as const

type Stale = (typeof STALE_CODES)[number]
export type PaymentProblem = Stale | (typeof REFUSALS)[number]

export function isStaleQuote(code: string | undefined): code is Stale {
  return STALE_CODES.some((each) => each === code)
}

/** The failures that a member puts right at checkout. */
export function isPaymentProblem(code: string | undefined): code is PaymentProblem {
  return isStaleQuote(code) || REFUSALS.some((each) => each === code)
}

export type GuestPaymentProblem = Stale | (typeof GUEST_REFUSALS)[number]

/** The failures that a guest puts right at checkout. */
export function isGuestPaymentProblem(code: string | undefined): code is GuestPaymentProblem {
  return isStaleQuote(code) || GUEST_REFUSALS.some((each) => each === code)
}
