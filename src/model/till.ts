import type { Currency } from './money.js'
import type { RewardTier } from './stars.js'

export const CARD_OPERATIONS = ['reload', 'activation', 'redemption', 'cash_out', 'void'] as const
/** A charge is a sale, and its void a refund. */
export const TILL_KINDS = ['charge', ...CARD_OPERATIONS] as const
export type TillKind = (typeof TILL_KINDS)[number]

export const VOID_HOURS = 24
export const MAX_CARDS_IN_A_BATCH = 5000

/** Something that was done with a card at a store's counter. */
export interface TillTransaction {
  id: string
  kind: TillKind
  storeNumber: string
  lastFour: string
  currency: Currency
  /** With tax. A redemption moves no money. */
  amountCents: number
  taxCents: number
  /** The card's, afterwards. */
  balanceCents: number
  /** The member's whole Stars afterwards. Null for a card that is in no account. */
  stars: number | null
  starsChange: number
  rewardTitle: string | null
  /** What a void undid. */
  voidsId: string | null
  isVoided: boolean
  createdAt: number
}

/** What a barista learns from a scan, and what they can offer. */
export interface ScannedCard {
  lastFour: string
  currency: Currency
  balanceCents: number
  firstName: string | null
  stars: number | null
  /** Those that the member has the Stars for. */
  rewards: RewardTier[]
  needsActivation: boolean
  canReload: boolean
  canCashOut: boolean
}

export interface CardBatch {
  id: string
  name: string
  currency: Currency
  cards: number
  activated: number
  createdAt: number
}

export function isVoidable({ kind, isVoided, createdAt }: TillTransaction, now: number): boolean {
  return kind !== 'void' && !isVoided && now < createdAt + VOID_HOURS * 3_600_000
}

export const tillPath = (storeNumber: string): string => `/admin/till/${encodeURIComponent(storeNumber)}`

export const receiptPath = ({ storeNumber, id }: TillTransaction): string =>
  `${tillPath(storeNumber)}/transactions/${id}`
