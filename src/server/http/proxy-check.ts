import { recordUntrustedProxy } from '#modules/operations'
import { HOUR } from '#platform/clock'
import type { Deps } from '#platform/deps'
import type { App } from './types.js'

/** Behind a proxy that isn't trusted, every customer has its address and shares one rate limit. Said once an hour. */
export function useProxyCheck(app: App, deps: Deps): void {
  let quietUntil = 0

  app.addHook('onRequest', async (request) => {
    if (!request.headers['x-forwarded-for'] || Date.now() < quietUntil) return
    // `ips` goes past the connection's own address only where that is trusted.
    if ((request.ips?.length ?? 1) > 1 || !request.ip) return
    quietUntil = Date.now() + HOUR
    await recordUntrustedProxy(deps, request.ip.replace(/^::ffff:/, '')).catch((err) =>
      request.log.warn({ err }, 'an untrusted proxy could not be recorded'),
    )
  })
}
