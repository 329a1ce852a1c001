import { request } from 'undici'
import { SECOND } from '../clock.js'

export const TILE_TIMEOUT_MS = 5 * SECOND
/** No SVG, which could carry a script onto our own origin. */
export const TILE_TYPE = /^image\/(png|jpeg|webp|avif)\b/

export function tileHeaders(publicUrl: string): Record<string, string> {
  return {
    accept: 'image/*',
    'user-agent': `Demitasse (+${publicUrl})`,
    // Not the browser's own, whose query says where the customer is looking.
    referer: `${publicUrl}/`,
  }
}

/** Asks for the tile of the whole world, and throws unless a picture comes. */
export async function verifyTileSource(template: string, publicUrl: string): Promise<void> {
  const { statusCode, headers, body } = await request(template.replace(/\{[zxy]\}/g, '0'), {
    headers: tileHeaders(publicUrl),
    signal: AbortSignal.timeout(TILE_TIMEOUT_MS),
  })
  await body.dump()
  if (statusCode !== 200) throw new Error(`The tile source answered ${statusCode}`)
  if (!TILE_TYPE.test(String(headers['content-type'])))
    throw new Error('The tile source sent no PNG, JPEG, WebP or AVIF')
}
