import { and, desc, eq } from 'drizzle-orm'
import { z } from 'zod'
import type { Delivery, EventType } from '#model/integrations'
import type { Paged } from '#model/paged'
import type { Tx } from '#platform/database/index'
import { searchRows } from '#platform/database/matching'
import { readPage, rowsThrough } from '#platform/database/paging'
import { prepared } from '#platform/database/prepared'
import type { Deps } from '#platform/deps'
import { newId } from '#platform/ids'
import { enqueue, jobType } from '#platform/jobs/queue'
import { webhookDeliveries, webhooks } from './tables.js'

export const deliverWebhookJob = jobType('deliver-webhook', z.object({ deliveryId: z.string() }))

const webhooksOn = prepared((tx: Tx) => tx.select().from(webhooks).where(eq(webhooks.isOn, true)))

/** Joins the caller's transaction, so an event is sent exactly when its cause has happened. */
export async function publishEvent(deps: Deps, tx: Tx, type: EventType, data: object): Promise<void> {
  for (const { id, eventTypes } of await webhooksOn(tx)) {
    if (eventTypes.includes(type)) await queueDelivery(deps, tx, id, type, data)
  }
}

export function sendTestEvent(deps: Deps, webhookId: string): Promise<void> {
  return deps.db.tx((tx) => queueDelivery(deps, tx, webhookId, 'webhook.test', {}))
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
  const wanted = and(
    where,
    await searchRows(deps.db.read, { id, texts: [body] }, q, { where, limit: rowsThrough(page) }),
  )
  return readPage(deps.db.read.select().from(webhookDeliveries).where(wanted).orderBy(desc(webhookDeliveries.id)), page)
}

async function queueDelivery(deps: Deps, tx: Tx, webhookId: string, type: string, data: object): Promise<void> {
  const id = newId('msg')
  const createdAt = deps.clock.now()
  const body = JSON.stringify({ type, timestamp: new Date(createdAt).toISOString(), data })
  await tx.insert(webhookDeliveries).values({ id, webhookId, type, body, state: 'waiting', attempts: 0, createdAt })
  await enqueue(deps, tx, deliverWebhookJob, { deliveryId: id })
}
