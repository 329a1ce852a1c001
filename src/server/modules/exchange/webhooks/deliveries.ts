import { and, desc, eq } from 'drizzle-orm'
import { z } from 'zod'
import type { Delivery } from '#model/integrations'
import type { Paged } from '#model/paged'
import { inBatches, type Tx } from '#platform/database/index'
import { searchRows } from '#platform/database/matching'
import { readPage, rowsThrough } from '#platform/database/paging'
import type { Deps } from '#platform/deps'
import { newId } from '#platform/ids'
import { enqueue, enqueueAll, jobType } from '#platform/jobs/queue'
import { webhookDeliveries } from './tables.js'

export const deliverWebhookJob = jobType('deliver-webhook', z.object({ deliveryId: z.string() }))

interface Message {
  webhookId: string
  type: string
  occurredAt: number
  data: object
}

export function sendTestEvent(deps: Deps, webhookId: string): Promise<void> {
  const message = { webhookId, type: 'webhook.test', occurredAt: deps.clock.now(), data: {} }
  return deps.db.tx((tx) => queueDeliveries(deps, tx, [message]))
}

/** Under the same `webhook-id`, so a receiver that already has it can tell. */
export function redeliver(deps: Deps, deliveryId: string): Promise<void> {
  return deps.db.tx(async (tx) => {
    await tx
      .update(webhookDeliveries)
      .set({ state: 'waiting', attempts: 0 })
      .where(eq(webhookDeliveries.id, deliveryId))
    await enqueue(deps, tx, deliverWebhookJob, { deliveryId })
  })
}

export async function listDeliveries(
  deps: Deps,
  webhookId: string,
  { q, state, page }: { q: string; state?: Delivery['state']; page: number },
): Promise<Paged<Delivery>> {
  const { id, body } = webhookDeliveries
  const where = and(eq(webhookDeliveries.webhookId, webhookId), state && eq(webhookDeliveries.state, state))
  const matches = await searchRows(deps.db.read, { id, texts: [body] }, q, { where, limit: rowsThrough(page) })
  return readPage(deps.db.read.select().from(webhookDeliveries).where(and(where, matches)).orderBy(desc(id)), page)
}

export async function queueDeliveries(deps: Deps, tx: Tx, messages: Message[]): Promise<void> {
  const rows = messages.map(({ webhookId, type, occurredAt: createdAt, data }) => {
    const body = JSON.stringify({ type, timestamp: new Date(createdAt).toISOString(), data })
    return { id: newId('msg'), webhookId, type, body, state: 'waiting' as const, attempts: 0, createdAt }
  })
  for (const batch of inBatches(rows)) await tx.insert(webhookDeliveries).values(batch)
  const payloads = rows.map(({ id }) => ({ deliveryId: id }))
  await enqueueAll(deps, tx, deliverWebhookJob, payloads)
}
