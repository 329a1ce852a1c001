import { DECLINE_CODES } from '#model/payment-method'

const STALE_CODES = ['PRICE_EXPIRED', 'PRICE_CHANGED', 'QUOTE_NOT_FOUND', 'TENDER_MISMATCH'] as const

const REFUSALS = [
  ...DECLINE_CODES,
  'CARD_LOST',
  'CURRENCY_MISMATCH',
  'RELOAD_AMOUNT_INVALID',
  'CARD_REMOVED',
  'SUSPECTED_FRAUD',
  'CARD_FROZEN',
  'CARD_BLOCKED',
  'CARD_NOT_FOUND',
  'CARDS_ONLY',
  'INSUFFICIENT_BALANCE',
  'NO_PAYMENT_METHOD',
  'PAYMENT_ABANDONED',
  'PAYMENT_TOO_LATE',
  'PAYMENT_METHOD_NOT_FOUND',
  'TIP_NOT_ALLOWED',
  'TOO_MANY_UNFINISHED_PAYMENTS',
] as const

type Stale = (typeof STALE_CODES)[number]
export type PaymentProblem = Stale | (typeof REFUSALS)[number]

export function isStale(code: string | undefined): code is Stale {
  return STALE_CODES.some((each) => each === code)
}

/** The failures that a member puts right at checkout. */
export function isPaymentProblem(code: string | undefined): code is PaymentProblem {
  return isStale(code) || REFUSALS.some((each) => each === code)
}
