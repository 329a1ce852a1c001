import { z } from 'zod'
import type { WatchedEndpoint } from '../../exchange.js'
import { UNWATCHED } from '../../watch.js'
import type { RemoteGateway } from '../gateway.js'
import { payPalCharges } from './charges.js'
import { type Credentials, createPayPalClient } from './client.js'
import { readPayPalEvent } from './events.js'
import { payPalRefunds } from './refunds.js'
import { payPalReversals } from './reversals.js'
import { searchCharges } from './search.js'
import { payPalVault } from './vault.js'

export function createPayPalGateway(config: WatchedEndpoint & Credentials & { webhookId: string }): RemoteGateway {
  const paypal = createPayPalClient(config)
  return {
    ...payPalCharges(paypal),
    ...payPalRefunds(paypal),
    ...payPalReversals(paypal),
    ...payPalVault(paypal),
    searchCharges: (search) => searchCharges(paypal, search),
    // Only a member's saved wallet pays here, so no browser ever holds a token.
    inspectToken: async () => undefined,
    async verify() {
      const tested = createPayPalClient({ ...config, watch: UNWATCHED })
      const path = `/v1/notifications/webhooks/${encodeURIComponent(config.webhookId)}`
      await tested.expect(z.object({ id: z.string() }), { method: 'GET', path })
      // Disputes and the search for refunds each take a permission of their own.
      for await (const _ of payPalReversals(tested).listReversed(Date.now()));
    },
    readEvent: (body, headers) => readPayPalEvent(paypal, config.webhookId, body, headers),
  }
}
