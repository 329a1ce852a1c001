/** Stars are counted in thousandths, so that the fraction from one order carries over to the next. */
export const MILLI = 1000

/** What can be spent. A debt counts as none. */
export const wholeStars = (milliStars: number): number => Math.max(0, Math.floor(milliStars / MILLI))

export interface RewardTier {
  /** `STARS_200`. */
  code: string
  stars: number
  title: string
  text: string
  /** The extras on one item, or the whole of one item. */
  buys: 'customization' | 'item'
  /** The member pays whatever is above it. Null is no limit. */
  mostCents: number | null
}

export const isRewardCode = (code: string): boolean => code.startsWith('STARS_')

/** A reward, and what it would take off each line that it fits, most first. */
export interface RewardChoice {
  tier: RewardTier
  lines: { position: number; cents: number }[]
}

export interface ExpiringStars {
  stars: number
  /** Midnight where they were earned, which has the same date in UTC. */
  expiresAt: number
}

export const STAR_ENTRY_KINDS = [
  'earned',
  'bonus',
  'redeemed',
  'returned',
  'reclaimed',
  'expired',
  'adjusted',
  'withheld',
  'restored',
] as const

export interface StarEntry {
  id: string
  kind: (typeof STAR_ENTRY_KINDS)[number]
  /** Negative when Stars leave. */
  milliStars: number
  /** After this entry. Negative while the member owes Stars. */
  balanceMilli: number
  /** The reward or the cause of a bonus, as it was named then. */
  reason: string
  storeName: string | null
  orderId: string | null
  /** Where it happened, for showing its date. */
  timeZone: string
  createdAt: number
}

export interface StatementLine extends StarEntry {
  /** Its order, where that was paid for and so has a receipt. */
  receiptId: string | null
}
