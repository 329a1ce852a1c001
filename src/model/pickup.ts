import type { Order, OrderStatus } from './order.js'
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

export interface QueueLoad {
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
  /** The car, in the customer's words. */
  vehicle: string | null
  arrivedAt: number
}

/** The statuses in which someone may still come for an order. */
export const AWAITED: OrderStatus[] = ['placed', 'preparing', 'ready']

/** An order that nobody has marked as picked up leaves its board this long after its promised time. */
export const AWAITED_FOR_MS = 4 * 60 * 60_000

export function isAwaited({ status, readyBy }: Pick<Order, 'status' | 'readyBy'>, now: number): boolean {
  return AWAITED.includes(status) && now < readyBy + AWAITED_FOR_MS
}

export const MAX_VEHICLE_CHARACTERS = 60

/** A scheduled order joins the queue this long before its time. */
export const SCHEDULED_LEAD_MS = 10 * 60_000
