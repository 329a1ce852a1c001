import { boardTopic } from '#modules/stores'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'

export const orderTopic = (orderId: string): string => `order:${orderId}`
export const memberOrdersTopic = (memberId: string): string => `orders:${memberId}`

/** Goes with every change that an order's board or its customer's pages show. */
export function signalOrder(
  { signals }: Deps,
  tx: Tx,
  { id, storeNumber, memberId }: { id: string; storeNumber: string; memberId?: string | null },
): void {
  const own = memberId ? [memberOrdersTopic(memberId)] : []
  signals.broadcastOnCommit(tx, [boardTopic(storeNumber), orderTopic(id), ...own])
}
