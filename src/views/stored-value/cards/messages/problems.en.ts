import { MAX_CARD_NICKNAME_CHARACTERS } from '#model/card'
import type { Brand } from '#views/messages/brand'

const NOT_RIGHT = "That card number or security code doesn't look right."
const NO_AUTO_RELOAD_AMOUNT = 'Enter an Auto reload amount.'

const amounts = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' })
export const dollars = (cents: number): string => amounts.format(cents / 100).replace(/\.00$/, '')

export const cardProblems = ({ product, phone }: Brand) => ({
  CARD_NO_MATCH: NOT_RIGHT,
  CARD_NUMBER_MALFORMED: NOT_RIGHT,
  CARD_PIN_MALFORMED: NOT_RIGHT,
  CARD_IS_BANK_CARD: NOT_RIGHT,
  RELOAD_AMOUNT_MISSING: 'Enter a reload amount',
  AUTO_RELOAD_AMOUNT_MISSING: NO_AUTO_RELOAD_AMOUNT,
  AUTO_RELOAD_TRIGGER_MISSING: NO_AUTO_RELOAD_AMOUNT,
  MAX_BALANCE_EXCEEDED: ({ limitCents }: { limitCents: number }) =>
    `Your card's total amount cannot exceed ${dollars(limitCents)}.`,
  CARD_FOR_SERVICE_RECOVERY:
    "This is a service recovery card, which can't be added to an account. Redeem it with a barista.",
  TRANSFER_EXCEEDS_BALANCE: "Your card's balance is too low to transfer that amount.",
  CARD_INACTIVE: "This card isn't active yet. A barista can activate it for you.",
  CARD_LOST: `This card was reported lost or stolen. Please contact customer service${phone && ` on ${phone}`}.`,
  CURRENCY_MISMATCH: "International cards aren't supported: a card works only in its own currency.",
  CARD_NOT_REGISTERED: "This card isn't registered to your account.",
  RELOAD_AMOUNT_INVALID: 'Invalid reload amount. Choose from $0.50 to $100.',
  CARD_REMOVED: 'This card is closed. It was deactivated when you removed it.',
  CARD_ALREADY_REGISTERED: 'This card is already registered.',
  CARD_REGISTRATION_ERROR: 'Something unexpected went wrong. Please try again.',
  DIGITAL_CARD_PROVISION_ERROR: 'Something went wrong on our end. Please try again.',

  CARD_NOT_FOUND: "We couldn't find that card.",
  CARD_FROZEN: 'This card is frozen. Unfreeze it to use it.',
  CARD_BLOCKED: 'Our support team has frozen this card. Please contact us.',
  CARD_NOT_EMPTY: 'This card still has money on it. Spend it or transfer it, then remove the card.',
  TOO_MANY_CARDS: ({ limit }: { limit: number }) => `An account holds up to ${limit} cards. Remove one first.`,
  DAILY_LOAD_LIMIT: ({ limitCents }: { limitCents: number }) =>
    `A card can take up to ${dollars(limitCents)} a day. Please try again tomorrow.`,
  AUTO_RELOAD_OVER_DAILY_LIMIT: ({ limitCents }: { limitCents: number }) =>
    `A card can take up to ${dollars(limitCents)} a day. Choose a smaller amount.`,
  PERSON_DAILY_LIMIT: ({ limitCents }: { limitCents: number }) =>
    `One person can buy up to ${dollars(limitCents)} in gifts and reloads a day. Please try again tomorrow.`,
  INVALID_NICKNAME: `A nickname is one line of up to ${MAX_CARD_NICKNAME_CHARACTERS} characters.`,
  INVALID_TIP: 'Enter a tip of up to $100, such as 1.50.',
  INVALID_TRANSFER: 'Choose another card, and an amount such as 5.00.',
  TRANSFERS_PAUSED: ({ hours }: { hours: number }) =>
    `To keep your money safe, transfers pause for ${hours} hours after a password reset or a change of email.`,
  AUTO_RELOAD_NEEDS_METHOD: 'To save Auto reload settings, select a payment method.',
  INSUFFICIENT_BALANCE: 'Insufficient balance available.',
  CARDS_ONLY: `This store only accepts ${product} Cards as payment to order ahead`,

  TIP_CLOSED: "This order's tip can no longer be changed.",
  TOO_LATE_TO_CANCEL:
    "This order is already being made or past its pickup time, so it can't be cancelled here. A barista can help.",
  EARNED_STARS_SPENT:
    "You've used Stars that this order earned, so it can't be cancelled here. Cancel the order that used them first, or ask a barista.",
  RELOAD_CHANGED: 'Nothing has been charged yet. Check the amount on the button, then press it.',
  REFUND_CHANGED: 'Nothing has been refunded yet. Check the amount on the button, then press it.',
  NOTHING_TO_REFUND: 'There is nothing left to refund.',
  REFUND_TOO_LARGE: "That's more than is left to refund on this order.",
  INVALID_REFUND: 'Choose some items, or enter an amount such as 4.75.',
})
