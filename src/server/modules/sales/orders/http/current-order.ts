import type { FastifyRequest } from 'fastify'
import type { CurrentOrders } from '#model/order'
import type { Deps } from '#platform/deps'
import { findCurrentOrders, type WhoseOrders } from '../current-order.js'

const MAX_GUEST_ORDERS = 10

declare module 'fastify' {
  interface Session {
    /** The last few orders that a guest placed in this browser. */
    guestOrderIds?: string[]
  }
}

export function rememberGuestOrder({ session }: FastifyRequest, orderId: string): void {
  session.guestOrderIds = [...new Set([...(session.guestOrderIds ?? []), orderId])].slice(-MAX_GUEST_ORDERS)
}

export function whoseOrders({ member, session }: FastifyRequest): WhoseOrders {
  return { memberId: member?.id, orderIds: session.guestOrderIds ?? [] }
}

export function readCurrentOrders(deps: Deps, request: FastifyRequest): Promise<CurrentOrders> {
  return findCurrentOrders(deps, whoseOrders(request))
}
