import { sum } from './money.js'
import type { Order } from './order.js'
import { SCHEDULED_LEAD_MS } from './pickup.js'

/** How long after a move it can be taken back. */
export const UNDO_MS = 15 * 60_000

export interface BoardOrder extends Order {
  /** When a barista moved it to its status. */
  movedAt: number | null
}

/** First come, first served, with a scheduled order waiting its turn until it is nearly due. */
export const queuedAt = ({ scheduledFor, placedAt }: Order): number =>
  scheduledFor ? scheduledFor - SCHEDULED_LEAD_MS : placedAt

/** It changes with the column. A browser would scroll after a ticket that took the focus along to another. */
export const ticketId = ({ orderId, status }: Order): string => `${status}-${orderId}`

export const isForLater = (order: Order, now: number): boolean =>
  order.status === 'placed' && order.scheduledFor !== null && queuedAt(order) > now

export const canUndo = ({ movedAt }: Pick<BoardOrder, 'movedAt'>, now: number): boolean =>
  movedAt !== null && now < movedAt + UNDO_MS

/** The order without the items that have been refunded. */
export function stillToMake(order: Order, refunds: { quantities: number[] }[]): Order {
  const lines = order.pricing.lines
    .map((line, position) => {
      const refunded = sum(refunds.map(({ quantities }) => quantities[position] ?? 0))
      return { ...line, quantity: line.quantity - refunded }
    })
    .filter(({ quantity }) => quantity > 0)
  return { ...order, pricing: { ...order.pricing, lines } }
}
