import { formatMoney } from '#model/money'
import type { Brand } from '#views/messages/brand'

const promoInvalid = 'Looks like this offer could not be validated. Please try again.'
const promoRefused = "Looks like you're not eligible for this offer."
const promoExpired = 'Looks like this offer can no longer be redeemed.'

export const rewardProblems = (_brand: Brand) => ({
  NOT_ENOUGH_STARS: "You don't have enough Stars for this reward.",
  OFFER_UNKNOWN: "We don't know that code. Check it and try again.",
  OFFER_NOT_STARTED: "This offer hasn't started yet.",
  OFFER_ENDED: 'This offer has ended.',
  OFFER_WITHDRAWN: 'This offer is no longer available.',
  OFFER_NOT_A_COUPON: 'This code is for bonus Stars. Enter it on your Rewards page.',
  OFFER_NEEDS_CONFIRMED_EMAIL: 'Confirm your email address first, with the link that we sent you.',
  OFFER_NEEDS_SIGN_IN: 'This is for members. Sign in to use it.',
  OFFER_NOT_ELIGIBLE: "Your account isn't eligible for this offer.",
  OFFER_USED_UP: 'This offer has been claimed as many times as it can be.',
  OFFER_ALREADY_USED: "You've already used this offer.",
  OFFER_WRONG_STORE: "This offer isn't available at this store.",
  OFFER_WRONG_HOUR: "This offer isn't available at this time of day.",
  OFFER_NO_ITEM: 'Nothing in your order qualifies for it.',
  OFFER_OUTDONE: 'An order takes one coupon or discount, and yours already has one that saves as much or more.',
  OFFER_NEEDS_MORE: ({ shortCents }: { shortCents: number }) =>
    `Add ${formatMoney(shortCents, 'USD', 'en-US')} more to use this offer.`,
  TOO_MANY_OFFERS: ({ limit }: { limit: number }) => `An order takes up to ${limit} rewards and coupons.`,
  PROMO_UNKNOWN: promoInvalid,
  PROMO_ENDED: promoExpired,
  PROMO_USED_UP: promoExpired,
  PROMO_ALREADY_USED: promoExpired,
  PROMO_NOT_STARTED: 'Looks like you tried to redeem this offer too soon. Try again later.',
  PROMO_WITHDRAWN: promoExpired,
  PROMO_REFUSED: promoRefused,
  PROMO_MISSING: promoInvalid,
  PROMO_NOT_ELIGIBLE: promoRefused,
  PROMO_LINK_INVALID: promoRefused,
})
