import type { Card } from './card.js'
import { withQuery } from './paths.js'
import type { PaymentMethod } from './payment-method.js'

export const GUEST_CHECKOUT = '/menu/cart/guest/checkout'
export const MEMBER_CHECKOUT = '/menu/cart/checkout'

/** Stands in a list of payment methods for the one that the member has yet to add. */
export const ADD_PAYMENT = 'add-payment'

export const REMEDIES = ['reload', 'split'] as const

/** What a member has chosen at checkout. It lives in the page's address, so it survives a detour. */
export type PaymentChoice = {
  /** A card's id or a payment method's. */
  pay?: string
  tip: number
  remedy?: (typeof REMEDIES)[number]
  reload?: number
  /** What pays for the reload. */
  source?: string
  /** What pays the rest of a split. */
  rest?: string
}

export function checkoutPath({ pay, tip, remedy, reload, source, rest }: PaymentChoice, problem?: string): string {
  return withQuery(MEMBER_CHECKOUT, { pay, tip, remedy, reload, source, rest, problem })
}

export interface PaymentProposal {
  /** What this store would take. */
  cards: Card[]
  methods: PaymentMethod[]
  /** One of these two pays, unless the member has neither. */
  card?: Card
  method?: PaymentMethod
  tipOptions: number[]
  tipCents: number
  isTipRemoved: boolean
  shortfall?: Shortfall
}

/** The card can't cover the order: it is reloaded, or something else pays the rest. */
export interface Shortfall {
  cents: number
  remedy: (typeof REMEDIES)[number]
  reloadOptions: number[]
  reloadCents: number
  sources: PaymentMethod[]
  rest: { cards: Card[]; methods: PaymentMethod[] }
}
