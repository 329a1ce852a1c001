import { z } from 'zod'
import { anyone } from '#http/access'
import { refuse } from '#http/respond'
import type { App } from '#http/types'
import type { Deps } from '#platform/deps'
import { receiveEvent } from './events.js'

export async function webhookRoutes(app: App, deps: Deps): Promise<void> {
  // A signature covers the exact text, so in this scope JSON stays unparsed.
  app.addContentTypeParser('application/json', { parseAs: 'string' }, (_, text, done) => done(null, text))

  const options = { config: { ...anyone, acceptsCrossSite: true }, schema: { body: z.string() } }
  for (const provider of ['stripe', 'paypal'] as const) {
    app.post(`/webhooks/${provider}`, options, async ({ body, headers }, reply) => {
      const received = await receiveEvent(deps, provider, body, headers)
      return received.ok ? { received: true } : refuse(reply, 400, received.error)
    })
  }
}
