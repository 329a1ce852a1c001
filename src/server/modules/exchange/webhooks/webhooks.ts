import { randomBytes } from 'node:crypto'
import { eq } from 'drizzle-orm'
import type { Webhook } from '#model/integrations'
import { readSettings } from '#modules/settings'
import type { Deps } from '#platform/deps'
import { catchUp } from '#platform/events/readers'
import { namesPrivateHost } from '#platform/gateways/outside-address'
import { newId } from '#platform/ids'
import { fail, ok, type Result } from '#platform/result'
import { queueWebhooks } from './queue-webhooks.js'
import { webhookDeliveries, webhooks } from './tables.js'

const MAX_WEBHOOKS = 20

type Unsaved =
  { code: 'WEBHOOK_ADDRESS_INVALID' | 'WEBHOOK_ADDRESS_PRIVATE' } | { code: 'TOO_MANY_WEBHOOKS'; max: number }

export function listWebhooks(deps: Deps): Promise<Webhook[]> {
  return deps.db.read.select().from(webhooks).orderBy(webhooks.id)
}

export async function findWebhook(deps: Deps, id: string): Promise<(Webhook & { secret: string }) | undefined> {
  const found = await deps.db.read.select().from(webhooks).where(eq(webhooks.id, id)).get()
  return found && { ...found, secret: deps.secrets.unseal(found.sealedSecret) }
}

/** Without an id it adds one. Returns the id. */
export async function saveWebhook(
  deps: Deps,
  { id, ...details }: Omit<Webhook, 'id'> & { id?: string },
): Promise<Result<string, Unsaved>> {
  const { allowPrivateWebhooks } = await readSettings(deps)
  const url = URL.parse(details.url)
  if (!url || !/^https?:$/.test(url.protocol) || url.username) return fail({ code: 'WEBHOOK_ADDRESS_INVALID' })
  if (!allowPrivateWebhooks && namesPrivateHost(url.href)) return fail({ code: 'WEBHOOK_ADDRESS_PRIVATE' })
  if (!allowPrivateWebhooks && url.protocol === 'http:') return fail({ code: 'WEBHOOK_ADDRESS_INVALID' })

  // What has already happened goes by the webhooks as they were, so that none hears of what it hadn't asked for.
  if (details.isOn) await catchUp(deps, queueWebhooks)
  if (id) {
    await deps.db.tx((tx) => tx.update(webhooks).set(details).where(eq(webhooks.id, id)))
    return ok(id)
  }
  if ((await listWebhooks(deps)).length >= MAX_WEBHOOKS) return fail({ code: 'TOO_MANY_WEBHOOKS', max: MAX_WEBHOOKS })
  const sealedSecret = deps.secrets.seal(`whsec_${randomBytes(32).toString('base64')}`)
  const added = { ...details, id: newId('whk'), sealedSecret }
  await deps.db.tx((tx) => tx.insert(webhooks).values(added))
  return ok(added.id)
}

export function removeWebhook(deps: Deps, id: string): Promise<void> {
  return deps.db.tx(async (tx) => {
    await tx.delete(webhooks).where(eq(webhooks.id, id))
    await tx.delete(webhookDeliveries).where(eq(webhookDeliveries.webhookId, id))
  })
}
