import { apportion, sum } from '#model/money'
import type { Discount, Offer, OfferProblem } from '#model/offers'
import type { RewardTier } from '#model/stars'
import type { Settings } from '#modules/settings'
import { fail, ok, type Result } from '#platform/result'
import { rewardCents } from '../stars/tiers.js'
import { type BasketLine, coversProduct } from './terms.js'

/** Cents off each line. */
type Taken = Result<number[], OfferProblem>

/** The lines, and the rewards that they already have. */
export interface Basket {
  lines: BasketLine[]
  rewards: Pick<Discount, 'lineCents'>[]
}

export function rewardOff(settings: Settings, tier: RewardTier, basket: Basket, position?: number): Taken {
  return offOneItem(basket, (line) => rewardCents(settings, tier, line), position)
}

export function couponOff(offer: Offer, basket: Basket, position?: number): Taken {
  const { benefit } = offer
  const left = centsLeft(basket)
  const covered = basket.lines.map((line, index) => (coversProduct(offer, line.menuRefs) ? (left[index] ?? 0) : 0))
  if (sum(covered) === 0) return fail({ code: 'OFFER_NO_ITEM' })
  if (sum(left) < offer.minimumCents)
    return fail({ code: 'OFFER_NEEDS_MORE', shortCents: offer.minimumCents - sum(left) })

  if (benefit.kind === 'amount') return ok(spread(Math.min(benefit.cents, sum(covered)), covered))
  if (benefit.kind === 'percent') return ok(percentOff(benefit.percent, covered))
  if (benefit.kind !== 'item') return fail({ code: 'OFFER_NOT_A_COUPON' })
  const worth = (line: BasketLine): number =>
    coversProduct(offer, line.menuRefs) ? Math.min(line.unitCents, benefit.mostCents ?? line.unitCents) : 0
  return offOneItem(basket, worth, position)
}

/** Worked out once on the whole, and rounded half up. */
export function percentOff(percent: number, lineCents: number[]): number[] {
  return spread(Math.floor((sum(lineCents) * percent + 50) / 100), lineCents)
}

export function centsLeft({ lines, rewards }: Basket): number[] {
  return lines.map(
    (line, index) => line.unitCents * line.quantity - sum(rewards.map((each) => each.lineCents[index] ?? 0)),
  )
}

const spread = (cents: number, weights: number[]): number[] => apportion(cents, weights.map(BigInt))

/** Off an item that has no reward yet: of the line that was picked, else of the line where it is worth most. */
function offOneItem({ lines, rewards }: Basket, worthOn: (line: BasketLine) => number, position?: number): Taken {
  const worth = lines.map((line, index) => {
    const isFree = rewards.filter((reward) => reward.lineCents[index]).length < line.quantity
    return isFree && (position ?? index) === index ? worthOn(line) : 0
  })
  const max = Math.max(0, ...worth)
  if (max === 0) return fail({ code: 'OFFER_NO_ITEM' })
  return ok(worth.map((_, index) => (index === worth.indexOf(max) ? max : 0)))
}
