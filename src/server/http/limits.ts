import rateLimit, { type RateLimitOptions } from '@fastify/rate-limit'
import { MINUTE } from '#platform/clock'
import type { Deps } from '#platform/deps'
import { consumeRateLimit, limit, toNetwork } from '#platform/throttle'
import { refuse } from './respond.js'
import type { App } from './types.js'

/** Signing in, paying and whatever else is worth guessing at have a limit no higher than this. */
const MAX_SHARED = 60

/** A tighter limit for one route's `config`. Limits are by address, and a café's Wi-Fi puts many people behind one. */
export const perMinute = (max: number): { rateLimit: RateLimitOptions } => ({ rateLimit: { max, timeWindow: MINUTE } })

export async function useLimits(app: App, deps: Deps): Promise<void> {
  if (deps.env.rateLimits) await app.register(rateLimit, { max: 1200, timeWindow: MINUTE })
  if (deps.env.rateLimits && deps.env.databaseUrl) shareTightLimits(app, deps)
}

/**
 * Several nodes count these together, in the database. Each has counted in its memory first, so a flood never
 * gets this far, and viewing a page writes nothing.
 */
function shareTightLimits(app: App, deps: Deps): void {
  app.addHook('preParsing', async ({ method, routeOptions, ip }, reply) => {
    const { max } = routeOptions.config.rateLimit || {}
    if (method === 'GET' || method === 'HEAD' || typeof max !== 'number' || max > MAX_SHARED) return
    const spent = await consumeRateLimit(deps, [limit(`${method} ${routeOptions.url}`, max, MINUTE)(toNetwork(ip))])
    if (!spent.ok) return refuse(reply.header('retry-after', 60), 429, { code: 'TOO_MANY_REQUESTS' })
  })
}
