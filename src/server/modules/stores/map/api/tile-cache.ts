import type { IncomingHttpHeaders } from 'node:http'
import { LRUCache } from 'lru-cache'
import { DAY, SECOND } from '#platform/clock'

const MAX_CACHED_BYTES = 32 * 1024 * 1024
/** What OpenStreetMap's policy asks for where a tile doesn't say. */
const USUAL_LIFETIME_MS = 7 * DAY

export interface CachedTile {
  body: Buffer
  type: string
  etag?: string
  lastModified?: string
  freshUntil: number
}

/** Stale tiles stay until they are pushed out: they can be revalidated, and they beat none when the source is down. */
export function newTileCache(): LRUCache<string, CachedTile> {
  return new LRUCache({ maxSize: MAX_CACHED_BYTES, sizeCalculation: ({ body }) => body.length + 500 })
}

export function isCacheable(headers: IncomingHttpHeaders): boolean {
  return !/\b(no-store|private)\b/.test(String(headers['cache-control']))
}

export function freshUntil(headers: IncomingHttpHeaders): number {
  const control = String(headers['cache-control'])
  const now = Date.now()
  if (/\bno-cache\b/.test(control) || !isCacheable(headers)) return now
  const maxAge = /\bmax-age=(\d+)/.exec(control)?.[1]
  if (maxAge) return now + (Number(maxAge) - (Number(headers.age) || 0)) * SECOND
  return headers.expires ? Date.parse(headers.expires) || now : now + USUAL_LIFETIME_MS
}
