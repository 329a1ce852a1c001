import type { Currency } from './money.js'

/** An inquiry is a bank's question, which takes nothing. One that ends without a chargeback is `closed`. */
export const DISPUTE_STATUSES = ['inquiry', 'open', 'won', 'lost', 'closed'] as const
export type DisputeStatus = (typeof DISPUTE_STATUSES)[number]

export const isChargedBack = (status: DisputeStatus): boolean => status === 'open' || status === 'lost'
export const UNDECIDED: DisputeStatus[] = ['inquiry', 'open']
export const isUndecided = (status: DisputeStatus): boolean => UNDECIDED.includes(status)

export interface Dispute {
  id: string
  status: DisputeStatus
  /** The provider's own word, such as `product_not_received`. */
  reason: string
  provider: string
  /** What to search for in the provider's dashboard. */
  reference: string
  brand: string
  lastFour: string
  amountCents: number
  currency: Currency
  openedAt: number
  /** When the provider needs the chain's answer. */
  dueAt: number | null
}

/** A dispute, with what it cost and everything that speaks for the chain. */
export interface DisputeFile extends Dispute {
  paymentReference: string
  paidCents: number
  paidAt: number
  feeCents: number
  feeCurrency: Currency
  recoveredCents: number
  withheldMilliStars: number
  isBlocking: boolean
  bought: { kind: 'order' | 'reload' | 'gift' | 'unmatched' | 'nothing'; id: string }
  customer: { memberId: string | null; name: string; email: string }
  /** Oldest first. */
  history: DisputeEvent[]
}

export interface DisputeEvent {
  kind:
    | 'joined'
    | 'earlierPayment'
    | 'ordered'
    | 'ready'
    | 'pickedUp'
    | 'loaded'
    | 'giftBought'
    | 'giftClaimed'
    | 'spent'
    | 'refunded'
  at: number
  amountCents?: number
  /** The items, the card or the recipient. */
  detail?: string
  storeName?: string | null
}

/** A captured charge, as the sandbox's processor has it. */
export interface SandboxCharge extends Pick<Dispute, 'id' | 'brand' | 'lastFour' | 'amountCents' | 'currency'> {
  refundedCents: number
  createdAt: number
  dispute: DisputeStatus | null
  nextStatuses: DisputeStatus[]
}

export const disputePath = (id: string): string => `/admin/disputes/${id}`
