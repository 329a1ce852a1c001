import { MAX_MESSAGE_CHARACTERS, MAX_RECIPIENTS } from '#model/gift'
import type { Brand } from '#views/messages/brand'
import { dollars } from '../../cards/messages/problems.en.js'

export const giftProblems = ({ product }: Brand) => ({
  GIFT_DUPLICATE_RECIPIENT:
    'Each recipient needs an email address of their own. Only yours may be used more than once.',
  GIFT_AMOUNT_INVALID: ({ leastCents, mostCents }: { leastCents: number; mostCents: number }) =>
    `Enter an amount between ${dollars(leastCents)} and ${dollars(mostCents)}.`,
  GIFT_MESSAGE_INVALID: `Write a message of up to ${MAX_MESSAGE_CHARACTERS} characters.`,
  GIFT_DATE_INVALID: 'Choose a date and time in the next 12 months.',
  GIFT_SENDER_INVALID: 'Enter your name and a valid email address.',
  GIFT_RECIPIENT_INVALID: 'Unable to send. Double check your recipient info.',
  GIFT_RECIPIENT_COUNT: `A gift goes to between 1 and ${MAX_RECIPIENTS} recipients.`,
  GIFT_ART_RETIRED: 'That card art is no longer available. Nothing was charged.',
  GIFT_NEEDS_PAYMENT: 'Choose a payment method.',
  GIFT_PAID_BY_CARD: `A ${product} Card can't pay for a gift. Please choose another payment method.`,
  GIFT_GROUP_WALLET: "PayPal and Venmo can't pay for a group gift. Please use a credit or debit card.",
  GIFT_FORM_CHANGED: 'This gift was changed in another tab, so nothing was charged. Please check it again.',
  GIFT_NOT_FOUND: 'Could not find the card(s) you were looking for.',
  GIFT_CLAIMED: 'This gift has already been added to an account.',
  GIFT_VOID: 'This gift was cancelled, and can no longer be used.',
  GIFT_IN_USE: "This gift has been claimed, used or cancelled, so it can't be sent again.",
})
