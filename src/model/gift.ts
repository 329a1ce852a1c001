import type { Locale } from './locale.js'
import type { Currency } from './money.js'
import { withQuery } from './paths.js'

export const MAX_RECIPIENTS = 10
export const MAX_MESSAGE_CHARACTERS = 160
export const MAX_RECIPIENT_NAME_CHARACTERS = 25
export const MAX_SENDER_NAME_CHARACTERS = 60

const segmenter = new Intl.Segmenter()

/** As people count them: a flag or a family is one. */
export const countCharacters = (text: string): number => [...segmenter.segment(text)].length

export const DELIVERY_METHODS = ['email', 'link'] as const

/** One gift, as its buyer asks for it. */
export interface GiftItem {
  productNumber: string
  amountCents: number
  recipientName: string
  /** Empty for a link. */
  recipientEmail: string
  message: string
  deliveryMethod: (typeof DELIVERY_METHODS)[number]
  /** Null is at once. */
  deliverAt: number | null
}

export interface Gift extends GiftItem {
  id: string
  state: 'scheduled' | 'sending' | 'sent' | 'bounced' | 'link' | 'claimed' | 'spending' | 'refunded' | 'disputed'
  /** Counts the times that its link was replaced. */
  linkVersion: number
  /** What a refund or a dispute took back. */
  voidedCents: number
}

/** Gifts that were paid for together. */
export interface GiftOrder {
  id: string
  orderNumber: string
  senderName: string
  senderEmail: string
  totalCents: number
  currency: Currency
  timeZone: string
  /** The buyer's, which its emails are written in. */
  locale: Locale
  placedAt: number
  orderSource: string | null
  paidWith: { brand: string; lastFour: string }
  gifts: Gift[]
}

/** What the holder of a claim link sees. */
export interface ReceivedGift extends Pick<Gift, 'productNumber' | 'amountCents' | 'recipientName' | 'message'> {
  senderName: string
  currency: Currency
  isVoid: boolean
  /** Null once it is void or in an account. */
  card: { cardNumber: string; pin: string; balanceCents: number } | null
}

/** A gift whose link only its buyer has. */
export interface UndeliveredGift {
  recipientName: string
  path: string
}

export interface GiftAmounts {
  options: number[]
  suggestedCents: number
  leastCents: number
  mostCents: number
}

/** The form, as it was typed. */
export interface GiftDraft {
  amount: string
  customAmount: string
  currency: Currency
  message: string
  recipients: { name: string; email: string }[]
  senderName: string
  senderEmail: string
  delivery: 'now' | 'later' | 'link'
  deliverAt: string
  timeZone: string
}

export const isVoid = ({ state }: Pick<Gift, 'state'>): boolean => state === 'refunded' || state === 'disputed'

/** Nobody has made it theirs, so its buyer may still send it elsewhere. */
export const isUntouched = (gift: Pick<Gift, 'state'>): boolean =>
  !isVoid(gift) && gift.state !== 'claimed' && gift.state !== 'spending'

export const GIFT_HISTORY = '/account/history/egift'

export const giftPaths = {
  form: (productNumber: string) => `/gift/${productNumber}`,
  payment: (productNumber: string) => `/gift/${productNumber}#payment`,
  category: (urn: string) => `/gift/category/${urn}`,
  confirmation: (requestId: string) => withQuery('/gift/confirmation', { requestId }),
  sent: (orderToken: string) => `/gift/sent/${encodeURIComponent(orderToken)}`,
  claim: (claimToken: string) => `/gift/claim/${encodeURIComponent(claimToken)}`,
  drawing: (productNumber: string, color: string) => withQuery(`/gift/art/${productNumber}.svg`, { v: color.slice(1) }),
  /** For mail programs, which show neither SVG nor, some of them, WebP. */
  picture: (productNumber: string) => `/gift/art/${productNumber}.png`,
}
