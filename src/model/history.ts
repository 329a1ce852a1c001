import type { Currency } from './money.js'
import type { OrderStatus } from './order.js'
import type { TillTransaction } from './till.js'

interface Happening {
  id: string
  at: number
  amountCents: number
  currency: Currency
}

export type HistoryItem = Happening &
  (
    | { kind: 'order'; storeName: string; timeZone: string; status: OrderStatus; refundedCents: number }
    | { kind: 'reload' | 'auto_reload' | 'transfer'; lastFour: string }
    | { kind: 'till'; storeName: string; timeZone: string; transaction: TillTransaction }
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
