import type { IncomingHttpHeaders } from 'node:http'
import { z } from 'zod'
import { parseJson } from '../../../json.js'
import type { ProviderEvent } from '../gateway.js'
import type { PayPalClient } from './client.js'
import { disputedTransactions } from './disputes.js'
import { findDisputedCharges, findOrderOfCapture, relatedOrder } from './reversals.js'

const SIGNED_WITH = ['auth_algo', 'cert_url', 'transmission_id', 'transmission_sig', 'transmission_time']

const event = z.object({
  id: z.string(),
  event_type: z.string(),
  resource: z.object({
    supplementary_data: relatedOrder,
    disputed_transactions: disputedTransactions,
    links: z.array(z.object({ href: z.string() })).default([]),
  }),
})

export async function readPayPalEvent(
  paypal: PayPalClient,
  webhookId: string,
  body: string,
  headers: IncomingHttpHeaders,
): Promise<ProviderEvent | undefined> {
  const found = event.safeParse(parseJson(body)).data
  const signature = SIGNED_WITH.map((name) => [name, headers[`paypal-${name.replace('_', '-')}`]])
  if (!found || !webhookId || signature.some(([, value]) => !value)) return undefined

  // The signature covers the event's exact bytes, so they are spliced in and not serialized again.
  const fields = JSON.stringify({ ...Object.fromEntries(signature), webhook_id: webhookId })
  const { value } = await paypal.ask(z.object({ verification_status: z.string() }), {
    method: 'POST',
    path: '/v1/notifications/verify-webhook-signature',
    body: `${fields.slice(0, -1)},"webhook_event":${body}}`,
  })
  if (value?.verification_status !== 'SUCCESS') return undefined

  const isReversal = /DISPUTE|REFUND|REVERSED/.test(found.event_type)
  return { id: found.id, charges: await findCharges(paypal, found.resource), isReversal }
}

/** A hold or a capture names its order, a dispute its transactions, and a refund only links to its capture. */
async function findCharges(paypal: PayPalClient, resource: z.output<typeof event>['resource']): Promise<string[]> {
  const { supplementary_data: orderId, disputed_transactions: disputed, links } = resource
  if (orderId) return [orderId]
  if (disputed.length > 0) return findDisputedCharges(paypal, disputed)
  return findOrderOfCapture(paypal, links.map(({ href }) => /\/captures\/(\w+)$/.exec(href)?.[1]).find(Boolean))
}
