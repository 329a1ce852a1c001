import type { Currency } from './money.js'
import type { Channel, OrderStatus } from './order.js'
import type { CARD_OPERATIONS } from './till.js'

interface Happening {
  id: string
  at: number
  amountCents: number
  currency: Currency
}

interface Visit {
  storeName: string
  timeZone: string
  /** As the till printed it. Null for an order placed in the app. */
  starsChange: number | null
}

export type HistoryItem = Happening &
  (
    | ({ kind: 'order'; channel: Channel; status: OrderStatus; refundedCents: number } & Visit)
    | { kind: 'reload' | 'auto_reload' | 'transfer'; lastFour: string }
    | ({
        kind: 'till'
        operation: (typeof CARD_OPERATIONS)[number]
        rewardTitle: string | null
        voidedAt: number | null
      } & Visit)
  )

export interface HistoryPage {
  items: HistoryItem[]
  hasMore: boolean
}

export interface LoadReceipt extends Happening {
  isAutomatic: boolean
  /** Of the card that was loaded. */
  lastFour: string
  paidWith: { brand: string; lastFour: string }
}
