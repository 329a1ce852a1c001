import { LogController } from 'fastify'
import type { App } from './types.js'

/** The banner of `serve` already says where it listens. */
export class QuietLogController extends LogController {
  override serverListening(): void {}
}

/** Logs the route's pattern, never its address: paths hold tokens, and queries hold where people are. */
export function useRequestLog(app: App): void {
  app.addHook('onRequest', async (request, reply) => void reply.header('x-request-id', request.id))

  app.addHook('onResponse', async (request, reply) => {
    const { method, routeOptions } = request
    request.log.info(
      { method, route: routeOptions.url, status: reply.statusCode, ms: Math.round(reply.elapsedTime) },
      'request',
    )
  })
}
