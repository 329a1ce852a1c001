import { isEvent, type Offer, type OfferProblem, type OptInResult } from '#model/offers'
import { MILLI } from '#model/stars'
import { lockMember } from '#modules/identity'
import { readSettings } from '#modules/settings'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { newId } from '#platform/ids'
import { fail, ok, type Result } from '#platform/result'
import type { Throttled } from '#platform/throttle'
import { grantStars } from '../stars/grant-stars.js'
import { allowCodes } from './guess-codes.js'
import { findOfferByCode, normalizeCode } from './offers.js'
import { readShopper } from './shopper.js'
import { offerMembers, offerUses } from './tables.js'
import { dateProblem, shopperProblem } from './terms.js'
import { lockOffers } from './uses.js'

/** Someone who enters a promo code is told less than a cart is. Any other problem is `PROMO_REFUSED`. */
const PROMO_CODES = {
  OFFER_UNKNOWN: 'PROMO_UNKNOWN',
  OFFER_ENDED: 'PROMO_ENDED',
  OFFER_USED_UP: 'PROMO_USED_UP',
  OFFER_ALREADY_USED: 'PROMO_ALREADY_USED',
  OFFER_NOT_STARTED: 'PROMO_NOT_STARTED',
  OFFER_WITHDRAWN: 'PROMO_WITHDRAWN',
  OFFER_NOT_ELIGIBLE: 'PROMO_NOT_ELIGIBLE',
} as const

type PromoCode =
  (typeof PROMO_CODES)[keyof typeof PROMO_CODES] | 'PROMO_REFUSED' | 'PROMO_MISSING' | 'PROMO_LINK_INVALID'
export type PromoFailure = { code: PromoCode | 'OFFER_NEEDS_CONFIRMED_EMAIL' } | Throttled

interface Redemption {
  memberId: string
  ip: string
  code: string
  /** A link may narrow who it is for: members of this country, who joined on this date or later. */
  market?: string
  eligibilityDate?: string
}

/** Saves a coupon to the member's account, grants a code's Stars, or opts them in. */
export async function redeemPromoCode(deps: Deps, redemption: Redemption): Promise<Result<Offer, PromoFailure>> {
  if (!normalizeCode(redemption.code)) return fail({ code: 'PROMO_MISSING' })
  if (redemption.eligibilityDate && Number.isNaN(Date.parse(redemption.eligibilityDate)))
    return fail({ code: 'PROMO_LINK_INVALID' })
  const allowed = await allowCodes(deps, redemption, [redemption.code])
  if (!allowed.ok) return allowed
  const offer = await findOfferByCode(deps.db.read, redemption.code)
  if (!offer) return fail({ code: 'PROMO_UNKNOWN' })

  const taken = await deps.db.tx((tx) => takeUp(deps, tx, redemption, offer))
  if (taken.ok) return ok(offer)
  if (taken.error.code === 'OFFER_NEEDS_CONFIRMED_EMAIL') return fail({ code: taken.error.code })
  const codes: Partial<Record<OfferProblem['code'], PromoCode>> = PROMO_CODES
  return fail({ code: codes[taken.error.code] ?? 'PROMO_REFUSED' })
}

export async function optIn(deps: Deps, redemption: Redemption): Promise<OptInResult> {
  const allowed = await allowCodes(deps, redemption, [redemption.code])
  const offer = allowed.ok && (await findOfferByCode(deps.db.read, redemption.code))
  if (!offer || !isEvent(offer)) return 'error'

  const taken = await deps.db.tx((tx) => takeUp(deps, tx, redemption, offer))
  const isMultiplier = offer.benefit.kind === 'multiplier'
  if (!taken.ok) {
    const isOver = taken.error.code === 'OFFER_ENDED' || taken.error.code === 'OFFER_WITHDRAWN'
    if (!isOver) return 'error'
    return isMultiplier ? 'expired-multiplier' : 'expired'
  }
  if (taken.value.isNew) return isMultiplier ? 'success-multiplier' : 'success'
  if (isMultiplier) return 'active-multiplier'
  return offer.products.length > 0 ? 'active-choice' : 'active-external'
}

async function takeUp(
  deps: Deps,
  tx: Tx,
  redemption: Redemption,
  offer: Offer,
): Promise<Result<{ isNew: boolean }, OfferProblem>> {
  const { memberId, market, eligibilityDate } = redemption
  const { id: offerId, benefit, title } = offer
  const { country } = await lockMember(tx, memberId)
  await lockOffers(tx, [{ offerId }])

  const now = deps.clock.now()
  const occasion = { settings: await readSettings(deps, tx), now, store: null }
  // An event is announced ahead of its day, so members may opt in early.
  const timing = dateProblem(isEvent(offer) ? { ...offer, startsOn: null } : offer, occasion)
  const terms = benefit.kind === 'stars' ? { ...offer, mostUsesPerMember: 1 } : offer
  const shopper = await readShopper(deps, tx, { memberId }, [offer])
  const problem = timing ?? shopperProblem(terms, occasion, shopper)
  if (problem) return fail(problem)
  const joinedInTime = !eligibilityDate || Date.parse(eligibilityDate) <= (shopper.member?.firstJoinedAt ?? 0)
  if (!joinedInTime || (market && market.toUpperCase() !== country)) return fail({ code: 'OFFER_NOT_ELIGIBLE' })

  const added = await tx
    .insert(offerMembers)
    .values({ memberId, offerId, joinedAt: now })
    .onConflictDoNothing()
    .returning()
  if (benefit.kind === 'stars') {
    const id = newId('use')
    await tx
      .insert(offerUses)
      .values({ id, orderId: '', position: 0, offerId, memberId, stars: 0, cents: 0, usedAt: now })
    await grantStars(deps, tx, { id, memberId, milliStars: benefit.stars * MILLI, reason: title })
  }
  return ok({ isNew: added.length > 0 })
}
