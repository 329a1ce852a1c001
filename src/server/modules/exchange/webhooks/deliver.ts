import { createHmac } from 'node:crypto'
import { eq } from 'drizzle-orm'
import { readSettings } from '#modules/settings'
import { HOUR, MINUTE, SECOND } from '#platform/clock'
import type { Deps } from '#platform/deps'
import { postOutside } from '#platform/gateways/outside-address'
import { enqueue } from '#platform/jobs/queue'
import { describeError } from '#platform/log'
import { deliverWebhookJob } from './deliveries.js'
import { webhookDeliveries, webhooks } from './tables.js'
import { findWebhook } from './webhooks.js'

/** After each failed attempt in turn: about three days in all. */
const RETRY_DELAYS_MS = [5 * SECOND, 5 * MINUTE, ...[0.5, 2, 5, 10, 14, 20, 24].map((hours) => hours * HOUR)]
const GONE = 410

/** One attempt, by the Standard Webhooks rules. A receiver's failure is the delivery log's business, not the job's. */
export async function deliverWebhook(deps: Deps, { deliveryId }: { deliveryId: string }): Promise<void> {
  const byId = eq(webhookDeliveries.id, deliveryId)
  const delivery = await deps.db.read.select().from(webhookDeliveries).where(byId).get()
  const webhook = delivery?.state === 'waiting' && (await findWebhook(deps, delivery.webhookId))
  if (!webhook) return

  const answer = webhook.isOn ? await send(deps, webhook, delivery).catch(explainFailure) : 'Turned off'
  const isDelivered = typeof answer === 'number' && answer >= 200 && answer < 300
  const delayMs = !isDelivered && webhook.isOn && answer !== GONE && RETRY_DELAYS_MS[delivery.attempts]
  const state = isDelivered ? 'delivered' : delayMs ? 'waiting' : 'failed'

  await deps.db.tx(async (tx) => {
    await tx
      .update(webhookDeliveries)
      .set({ state, attempts: delivery.attempts + 1, lastAnswer: String(answer) })
      .where(byId)
    if (answer === GONE) await tx.update(webhooks).set({ isOn: false }).where(eq(webhooks.id, webhook.id))
    if (delayMs) await enqueue(deps, tx, deliverWebhookJob, { deliveryId }, { runAt: deps.clock.now() + delayMs })
  })
}

async function send(
  deps: Deps,
  { url, secret }: { url: string; secret: string },
  { id, body }: { id: string; body: string },
): Promise<number> {
  const timestamp = String(Math.floor(Date.now() / SECOND))
  const key = Buffer.from(secret.replace('whsec_', ''), 'base64')
  const signature = createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64')
  const headers = {
    'content-type': 'application/json',
    'webhook-id': id,
    'webhook-timestamp': timestamp,
    'webhook-signature': `v1,${signature}`,
  }
  return postOutside(url, { headers, body, allowPrivate: (await readSettings(deps)).allowPrivateWebhooks })
}

const explainFailure = (error: unknown): string => describeError(error).message.slice(0, 200)
