import type { Card } from '#model/card'
import type { PaymentMethod } from '#model/payment-method'
import type { Problem } from '#views/messages/index'

type Typed =
  'amount' | 'otherAmount' | 'triggerAmount' | 'transferAmount' | 'paymentInstrumentId' | 'toCardId' | 'nickname'

/** What the member last sent from one of a card's sheets, and why it was refused. */
export interface Draft extends Partial<Record<Typed, string>> {
  sheet?: string
  problem?: Problem
  /** The card was added in order to empty it, and is empty already. */
  offerRemoval?: boolean
}

export interface Amounts {
  options: number[]
  usual: number
}

/** What the card pages and their sheets are drawn from. */
export interface Wallet {
  /** The primary card is first. */
  cards: Card[]
  methods: PaymentMethod[]
  loads: Amounts
  triggers: Amounts
  /** The member signed in recently enough to change how their money moves. */
  isProved: boolean
  /** New with each page, so that pressing twice moves money once. */
  requestId: string
  draft: Draft
}

export interface CardProps {
  card: Card
  wallet: Wallet
}
