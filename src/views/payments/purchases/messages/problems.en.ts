import type { Brand } from '#views/messages/brand'

const METHOD_PROBLEM = 'Something went wrong with your payment method.'
const WALLET_PROBLEM = 'PayPal or Venmo had a problem, and nothing was charged. Please choose another payment method.'

export const paymentProblems = ({ phone }: Brand) => ({
  CHECKOUT_CLOSED: 'Checkout is closed for now. You can still order at the counter.',
  NO_PAYMENT_METHOD: 'No payment method selected. Choose one to place your order.',
  TENDER_NOT_ACCEPTED: 'Guests can pay with a credit or debit card.',
  TENDER_MISMATCH: "The payment doesn't add up to the order's price.",
  TIP_NOT_ALLOWED: 'Tipping is not yet available for this payment type',
  PAYMENT_TOKEN_EXPIRED: 'For your security, card details are kept for only a few minutes. Nothing was charged.',
  PAYMENT_TOKEN_MISSING: "We didn't get your card's details. Please enter them again.",
  PAYMENT_ABANDONED: "The payment wasn't completed in time, so nothing was charged. Please try again.",
  TOO_MANY_UNFINISHED_PAYMENTS:
    'Two of your scheduled orders are still waiting for your bank, so nothing was charged for this one. Finish one of them first, or pay another way.',
  PAYMENT_TOO_LATE:
    "The payment wasn't confirmed in time, so the order wasn't placed. Anything that was charged is refunded in full.",
  MERCHANT_REFUSED:
    "We can't take bank cards right now. The fault is ours, not your card's, and nothing was charged. Please try later, or pay another way.",
  PAYMENT_METHOD_BLOCKED:
    "This payment method can't be used here because one of its payments was disputed. Please choose another.",
  PAYMENT_PENDING: "We're still confirming the payment. Send the same request again to find out how it ended.",
  PAYMENT_METHOD_NOT_FOUND: "We couldn't find that payment method. Please choose another.",
  PAYMENT_OPTION_OFF: "That kind of payment method can't be added here.",
  PROVIDER_UNAVAILABLE: "We couldn't reach our payment provider, and nothing was charged. Please try again.",
  AMOUNT_TOO_SMALL: "A bank card can't pay less than $0.50. Add to your order, or pay another way.",
  TOO_MANY_PAYMENT_METHODS: ({ max }: { max: number }) => `You can keep ${max} payment methods. Remove one first.`,
  TOO_MANY_ADDRESSES: ({ max }: { max: number }) => `You can keep ${max} addresses. Remove one first.`,
  ADDRESS_NOT_FOUND: "We couldn't find that billing address.",
  BILLING_ADDRESS_REFUSED: "The billing address doesn't match the one that your bank has. Nothing was charged.",
  '121035': "There's a problem with your card. Please contact your bank.",
  '121043': METHOD_PROBLEM,
  '121044': 'This credit/debit card may have expired.',
  '121045': `${METHOD_PROBLEM} Check the card's number.`,
  '121046': `${METHOD_PROBLEM} Check the card's expiry date.`,
  '121048': 'Your card was declined, and nothing was charged. Please choose another payment method.',
  '121059': WALLET_PROBLEM,
  '121060': 'That PayPal or Venmo account is no longer linked. Link it again, or choose another payment method.',
  '121061': "PayPal or Venmo didn't get your approval. Try again, or choose another payment method.",
  '121062': `For your security, we've stopped this request. Please contact customer service${phone && ` at ${phone}`}.`,
  '121063': 'We already received your request, thanks!',
  '121065': `${METHOD_PROBLEM} This card can't be used for this kind of purchase.`,
  '121066': `${METHOD_PROBLEM} This card can't pay in this currency.`,
  '121067': WALLET_PROBLEM,
  '121068': `${METHOD_PROBLEM} The bank doesn't know this card's account.`,
  '121069': "Your card's network had a problem, and nothing was charged. Please try again.",
  '121070': `${METHOD_PROBLEM} This card has reached its limit.`,
  '121071': WALLET_PROBLEM,
  '121072': WALLET_PROBLEM,
  '121075': 'Something unexpected went wrong, and nothing was charged. Please try again.',
  '121076': `${METHOD_PROBLEM} The bank doesn't allow this payment.`,
})
