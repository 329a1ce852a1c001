import type { FastifyRequest } from 'fastify'
import type { Receipt } from '#client/shared/order'
import { findCurrentOrder } from '#domain/orders'
import type { Deps } from '#platform/deps'

declare module 'fastify' {
  interface Session {
    /** The last order that a guest placed in this browser. */
    guestOrderId?: string
  }
}

export async function currentOrderOf(deps: Deps, { member, session }: FastifyRequest): Promise<Receipt | undefined> {
  if (member) return findCurrentOrder(deps, { memberId: member.id })
  return session.guestOrderId ? findCurrentOrder(deps, { orderId: session.guestOrderId }) : undefined
}
