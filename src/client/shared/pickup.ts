import type { OrderStatus } from './order.js'
import type { PickupOption } from './store.js'

export interface PickupPlan {
  /** The start of the chosen slot. Null is as soon as possible. */
  scheduledFor: number | null
  estimateMinutes: number
}

export interface PickupProblem {
  code: 'SLOT_UNAVAILABLE' | 'HIGH_VOLUME_STORE' | 'STORE_CLOSED'
}

export interface Slot {
  startsAt: number
  isAvailable: boolean
}

export interface PickupTimes {
  estimateMinutes: number
  slots: Slot[]
}

export interface BarLoad {
  queuedItems: number
  estimateMinutes: number
  isOverLimit: boolean
}

/** A customer who has said that they are at the store. */
export interface Arrival {
  orderId: string
  pickupOption: PickupOption
  displayName: string
  stallNumber: number | null
  arrivedAt: number
}

/** The statuses in which someone may still come for an order. */
export const AWAITED: OrderStatus[] = ['placed', 'preparing', 'ready']

/** A scheduled order joins the queue this long before its time. */
export const SCHEDULED_LEAD_MS = 10 * 60_000
