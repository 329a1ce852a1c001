import type { Currency } from './money.js'
import { withQuery } from './paths.js'
import type { TillKind } from './till.js'

export const CARD_DESIGNS = ['sunrise', 'rosetta', 'harvest', 'steam'] as const
export type CardDesign = (typeof CARD_DESIGNS)[number]

export const LOAD_CENTS = { min: 50, max: 10_000 }
export const MAX_CARD_NICKNAME_CHARACTERS = 25

/** Why an auto reload that was due didn't happen. */
export const AUTO_RELOAD_MISSES = ['maximumBalance', 'dailyLimit', 'tooOften', 'paymentFailed'] as const
export type AutoReloadMiss = (typeof AUTO_RELOAD_MISSES)[number]

export interface AutoReload {
  amountCents: number
  triggerCents: number
  paymentInstrumentId: string
  /** One is due, and waits for the end of another load. */
  isDeferred?: boolean
  /** The last one that was due, until money is next loaded. */
  missed?: { reason: AutoReloadMiss; at: number }
}

/** A stored-value card, as its owner sees it. */
export interface Card {
  cardId: string
  cardNumber: string
  /** Empty until the owner gives it one. */
  nickname: string
  design: CardDesign
  isPrimary: boolean
  isFrozen: boolean
  balanceCents: number
  currency: Currency
  autoReload: AutoReload | null
}

/** What the ledger calls each way in which a card's balance changes. */
export type CardMovement =
  | 'import'
  | 'adjustment'
  | 'reload'
  | 'auto_reload'
  | 'transfer'
  | 'replacement'
  | 'hold'
  | 'release'
  | 'order'
  | 'tip'
  | 'refund'
  | 'gift'
  | 'gift_merge'
  | 'gift_void'
  | 'chargeback'
  | 'chargeback_return'
  | 'load_refund'
  | `till_${Exclude<TillKind, 'charge' | 'redemption'>}`

/** The movements that can give a card back what it paid. */
export type CardReturn = Extract<CardMovement, 'release' | 'tip' | 'refund' | 'till_void'>

export interface CardActivity {
  id: string
  /** An order's hold counts as the order. */
  kind: Exclude<CardMovement, 'hold' | 'release'> | 'counter_sale'
  /** Positive when money came onto the card. */
  amountCents: number
  at: number
  storeName: string | null
  /** The order or reload that has a receipt for it. */
  receiptId: string | null
}

/** What a member is told by email, so that nothing happens to a card behind their back. */
export const CARD_EVENTS = [
  'reloaded',
  'autoReloaded',
  'autoReloadSet',
  'autoReloadStopped',
  'autoReloadMissed',
  'autoReloadMethodRemoved',
  'autoReloadCardLost',
  'transferred',
  'replaced',
  'chargedBack',
  'loadRefunded',
  'restored',
] as const

export interface CardEvent {
  kind: (typeof CARD_EVENTS)[number]
  cardId: string
  lastFour: string
  amountCents: number
  currency: Currency
  /** For `autoReloadMissed`. */
  reason?: AutoReloadMiss
}

/** The form to register a card, filled in with the one whose balance was just checked. */
export const ADD_CHECKED_CARD = '/account/cards/add?checked=1'

/** A number or a code was wrong, as opposed to something about the card itself. */
export const MISTYPED_CARD_CODES = [
  'CARD_NO_MATCH',
  'CARD_NUMBER_MALFORMED',
  'CARD_PIN_MALFORMED',
  'CARD_IS_BANK_CARD',
] as const

export const cardPath = (cardId: string): string => `/account/cards/${encodeURIComponent(cardId)}`
export const reloadingPath = (cardId: string, requestId: string): string =>
  withQuery(`${cardPath(cardId)}/reloading`, { requestId })
export const receiptPath = (id: string): string => `/account/history/${encodeURIComponent(id)}`

/** The way to add a payment method, and then come back. */
export const addMethodPath = (returnUrl: string): string => withQuery('/account/payment-method', { returnUrl })

/** A card that outlives its account. An imported one may have no security code. */
export type KeptCard = Pick<Card, 'cardNumber' | 'balanceCents' | 'currency'> & {
  pin: string | null
  /** The owner's freeze ends with the account. Only staff lift their own. */
  frozenBy: 'owner' | 'staff' | null
}
