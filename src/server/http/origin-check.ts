import type { FastifyRequest } from 'fastify'
import type { Deps } from '#platform/deps'
import { refuse } from './respond.js'
import type { App } from './types.js'

const SAFE_METHODS = new Set(['GET', 'HEAD', 'OPTIONS'])

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The route acts on a signature or a token in the request, never on a cookie. */
    acceptsCrossSite?: boolean
  }
}

/** Browsers say where a request comes from. A client that says nothing isn't one, and carries nobody else's cookies. */
export function useOriginCheck(app: App, deps: Deps): void {
  app.addHook('onRequest', async (request, reply) => {
    if (SAFE_METHODS.has(request.method) || request.routeOptions.config.acceptsCrossSite) return
    if (isFromAnotherSite(deps, request)) {
      return refuse(reply, 403, { code: 'CROSS_SITE_REQUEST' })
    }
  })
}

function isFromAnotherSite(deps: Deps, { headers, protocol, host }: FastifyRequest): boolean {
  const { origin, 'sec-fetch-site': site } = headers
  if (site && site !== 'same-origin' && site !== 'none') return true
  return origin !== undefined && origin !== deps.env.publicUrl && origin !== `${protocol}://${host}`
}
