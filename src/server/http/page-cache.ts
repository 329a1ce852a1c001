import { LRUCache } from 'lru-cache'
import { sha256 } from '#platform/ids'
import type { Page, Site } from '#views/context'
import { brotli } from './compression.js'

const MAX_BYTES = 16 * 1024 * 1024

/**
 * Keeps compressed pages under everything that they were rendered from: the route's inputs and the page's context.
 * A changed price is therefore another key, and nothing ever has to be invalidated.
 *
 * Of a member, the key holds only that there is one. A page that looks any closer at them is not kept.
 */
export function pageCache(): (inputs: unknown, page: Page, site: Site, render: (page: Page) => string) => Buffer {
  const pages = new LRUCache<string, Buffer>({ maxSize: MAX_BYTES, sizeCalculation: (bytes) => bytes.length })
  const numbers = new WeakMap<Site, number>()
  let count = 0

  /** A change of settings makes a new site. */
  function getSiteNumber(site: Site): number | undefined {
    if (!numbers.has(site)) numbers.set(site, count++)
    return numbers.get(site)
  }

  function getKey(inputs: unknown, { member, ...page }: Page, site: Site): string {
    const visit = Object.entries(page).filter(([name, value]) => value !== site[name as keyof Site])
    return sha256(JSON.stringify([inputs, getSiteNumber(site), visit, member !== null]))
  }

  return (inputs, page, site, render) => {
    const key = getKey(inputs, page, site)
    const kept = pages.get(key)
    if (kept) return kept

    let isPersonal = false
    const member =
      page.member &&
      new Proxy(page.member, {
        get(target, name) {
          isPersonal = true
          return Reflect.get(target, name)
        },
      })
    const bytes = brotli(render({ ...page, member }))
    // Zlib's result is a slice of a larger block, which a copy lets go of.
    if (!isPersonal) pages.set(key, Buffer.from(new Uint8Array(bytes).buffer))
    return bytes
  }
}
