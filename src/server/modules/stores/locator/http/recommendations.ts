import type { FastifyRequest } from 'fastify'
import { POSITION_HEADER } from '#model/locator'
import type { Deps } from '#platform/deps'
import type { Recommendations } from '#views/marketing/feed/recommended-stores'
import { readDirectory } from '../../directory/directory.js'
import { recommendStores } from '../locate-stores.js'
import { openSearchFor, readPosition } from './inputs.js'

/** For a customer without a store: their own or, once their browser has sent its position, those near them. */
export async function readRecommendations(deps: Deps, request: FastifyRequest): Promise<Recommendations | undefined> {
  if ((await readDirectory(deps.db.read)).stores.length < 2) return undefined
  const position = readPosition(request)
  const search = await openSearchFor(deps, request)
  return {
    stores: search.ok ? recommendStores(search.value, position) : [],
    position: position ? 'known' : request.headers[POSITION_HEADER] ? 'refused' : 'unasked',
    maxMeters: request.settings.geolocationThreshold,
  }
}
