import type { IncomingHttpHeaders } from 'node:http'
import type { Readable } from 'node:stream'
import proxy from '@fastify/http-proxy'
import type { FastifyReply } from 'fastify'
import type { App } from '#http/types'
import { readSettings } from '#modules/settings'
import { SECOND } from '#platform/clock'
import type { Deps } from '#platform/deps'
import { TILE_TIMEOUT_MS, TILE_TYPE, tileHeaders } from '#platform/gateways/tiles'
import { parseTile } from './tile.js'
import { type CachedTile, freshUntil, isCacheable, newTileCache } from './tile-cache.js'

const MAX_TILE_BYTES = 1024 * 1024

interface Answer {
  statusCode: number
  headers: IncomingHttpHeaders
  stream: Readable
}

/**
 * Street tiles from the `mapTileUrl` setting. Only a tile's three numbers reach the source, and only a picture comes
 * back, so the source learns nothing about a customer and can set nothing in their browser.
 */
export async function proxyTiles(app: App, deps: Deps): Promise<void> {
  const cache = newTileCache()
  const { publicUrl } = deps.env

  async function fetchTile(reply: FastifyReply): Promise<FastifyReply> {
    const tile = parseTile(reply.request)
    const { mapTileUrl } = await readSettings(deps)
    if (!tile || !mapTileUrl) return reply.status(404).send()

    const source = new URL(mapTileUrl.replace(/\{([zxy])\}/g, (_, name: keyof typeof tile) => String(tile[name])))
    const known = cache.get(source.href)
    if (known && known.freshUntil > Date.now()) return sendTile(reply, known)

    async function receive(answer: Answer): Promise<void> {
      const fetched = await readTile(answer, known).catch(() => undefined)
      if (fetched && isCacheable(answer.headers)) cache.set(source.href, fetched)
      await sendTile(reply, fetched ?? known)
    }

    return reply.from(source.pathname, {
      getUpstream: () => source.origin,
      queryString: () => source.search.slice(1),
      rewriteRequestHeaders: () => ({
        host: source.host,
        ...tileHeaders(publicUrl),
        ...(known?.etag && { 'if-none-match': known.etag }),
        ...(known?.lastModified && { 'if-modified-since': known.lastModified }),
      }),
      rewriteHeaders: () => ({}),
      // By default a 503 is tried ten times.
      retryDelay: () => null,
      onResponse: (_, __, answer) => void receive(answer as unknown as Answer),
      onError: () => void sendTile(reply, known),
    })
  }

  await app.register(proxy, {
    prefix: '/map/tiles',
    routes: ['/:z/:x/:y'],
    httpMethods: ['GET'],
    proxyPayloads: false,
    // The source is a setting, so each request names its own.
    upstream: '',
    replyOptions: { getUpstream: () => publicUrl },
    handler: (_, reply) => fetchTile(reply as FastifyReply),
    // Its log lines have the tile's path, which is a place.
    disableRequestLogging: true,
    // It verifies no certificate unless it is told to.
    undici: {
      connect: { rejectUnauthorized: true, timeout: TILE_TIMEOUT_MS },
      headersTimeout: TILE_TIMEOUT_MS,
      bodyTimeout: TILE_TIMEOUT_MS,
      connections: 6,
    },
  })
}

async function readTile({ statusCode, headers, stream }: Answer, known?: CachedTile): Promise<CachedTile | undefined> {
  const chunks: Buffer[] = []
  let bytes = 0
  for await (const chunk of stream) {
    bytes += chunk.length
    if (bytes > MAX_TILE_BYTES) return undefined
    chunks.push(chunk)
  }
  if (statusCode === 304) return known && { ...known, freshUntil: freshUntil(headers) }

  const type = TILE_TYPE.exec(headers['content-type'] ?? '')?.[0]
  if (statusCode !== 200 || !type) return undefined
  const { etag, 'last-modified': lastModified } = headers
  return { body: Buffer.concat(chunks), type, etag, lastModified, freshUntil: freshUntil(headers) }
}

function sendTile(reply: FastifyReply, tile: CachedTile | undefined): FastifyReply {
  if (!tile) return reply.status(502).header('cache-control', 'no-store').send()
  const seconds = Math.max(0, Math.round((tile.freshUntil - Date.now()) / SECOND))
  return reply.status(200).type(tile.type).header('cache-control', `public, max-age=${seconds}`).send(tile.body)
}
