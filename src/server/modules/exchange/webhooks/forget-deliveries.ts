import { and, eq, like } from 'drizzle-orm'
import type { Tx } from '#platform/database/index'
import { webhookDeliveries } from './tables.js'

/** For a closed account. Only this event holds an address; the others name a member by id. */
export async function forgetDeliveries(tx: Tx, memberId: string): Promise<void> {
  const { type, body } = webhookDeliveries
  await tx.delete(webhookDeliveries).where(and(eq(type, 'member.created'), like(body, `%"${memberId}"%`)))
}
