import rateLimit from '@fastify/rate-limit'
import { LRUCache } from 'lru-cache'
import type { App } from '#http/types'
import { MINUTE } from '#platform/clock'
import type { Deps } from '#platform/deps'
import { outlineTile } from '../../locator/outline-tile.js'
import { parseTile } from './tile.js'
import { proxyTiles } from './tile-proxy.js'

const MAX_OUTLINE_BYTES = 8 * 1024 * 1024

/** Tiles and outlines, served without a session. */
export async function mapRoutes(app: App, deps: Deps): Promise<void> {
  if (deps.env.rateLimits) await app.register(rateLimit, { max: 3000, timeWindow: MINUTE })

  const outlines = new LRUCache<string, string>({
    maxSize: MAX_OUTLINE_BYTES,
    sizeCalculation: (json) => json.length + 100,
  })
  app.get('/map/outline/:z/:x/:y', (request, reply) => {
    const tile = parseTile(request)
    if (!tile) return reply.status(404).send()
    const key = `${tile.z}/${tile.x}/${tile.y}`
    const json = outlines.get(key) ?? JSON.stringify(outlineTile(tile.z, tile.x, tile.y))
    outlines.set(key, json)
    return reply.type('application/json').header('cache-control', 'public, max-age=86400').send(json)
  })

  await proxyTiles(app, deps)
}
