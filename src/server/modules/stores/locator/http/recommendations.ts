import type { FastifyRequest } from 'fastify'
import { POSITION_HEADER } from '#model/locator'
import type { Deps } from '#platform/deps'
import type { Recommendations } from '#views/marketing/feed/recommended-stores'
import { readDirectory } from '../../directory/directory.js'
import { recommendStores } from '../locate-stores.js'
import { buildSearchContext, readPoint } from './inputs.js'

/** For a customer without a store: their own or, once their browser has sent its position, those near them. */
export async function readRecommendations(deps: Deps, request: FastifyRequest): Promise<Recommendations | undefined> {
  if ((await readDirectory(deps.db.read)).stores.length < 2) return undefined
  const sent = request.headers[POSITION_HEADER]
  const [lat, lng] = String(sent).split(',')
  const position = readPoint({ lat, lng })
  const found = await recommendStores(deps, await buildSearchContext(deps, request), position)
  return {
    stores: found.ok ? found.value : [],
    position: position ? 'known' : sent ? 'refused' : 'unasked',
    maxMeters: request.settings.geolocationThreshold,
  }
}
