import type { DisputeStatus } from './dispute.js'
import type { Currency } from './money.js'

export const UNMATCHED_PATH = '/admin/payments/unmatched'

export const PAID_FOR = ['order', 'reload', 'gift'] as const
export type PaidFor = (typeof PAID_FOR)[number]

/** The provider pays it back, the customer had what they paid for, or staff paid it back in cash. */
export const SETTLEMENTS = ['refunded', 'kept', 'repaid'] as const
export type Settlement = (typeof SETTLEMENTS)[number]

export const UNMATCHED_STATUSES = ['open', ...SETTLEMENTS] as const
export type UnmatchedStatus = (typeof UNMATCHED_STATUSES)[number]

export const MAX_SETTLED_AT_ONCE = 500

/** Money that a provider took for us, whose purchase the database has lost. */
export interface UnmatchedPayment {
  id: string
  status: UnmatchedStatus
  paidFor: PaidFor
  /** The id of the order, which the customer's receipt has too. */
  subjectId: string
  provider: string
  reference: string | null
  brand: string
  lastFour: string
  amountCents: number
  refundedCents: number
  currency: Currency
  paidAt: number
  dispute: DisputeStatus | null
  settledBy: string | null
  /** Whoever has this card or wallet saved. */
  memberId: string | null
  memberEmail: string | null
}

/** Up to when a provider's payments have been compared with the books. Null if they never were. */
export interface Comparison {
  provider: 'stripe' | 'paypal'
  comparedAt: number | null
}
