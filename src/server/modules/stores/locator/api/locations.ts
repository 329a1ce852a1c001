import { z } from 'zod'
import { anyone } from '#http/access'
import { id, searchText } from '#http/inputs'
import { operation } from '#http/operation'
import { refuse } from '#http/respond'
import type { App } from '#http/types'
import type { Deps } from '#platform/deps'
import { resultJson } from '../../directory/http/store-json.js'
import { buildSearchContext, featureList, readPoint } from '../http/inputs.js'
import { suggest } from '../interpret.js'
import { locateStores, nearestStore, recommendStores } from '../locate-stores.js'

const near = z.object({ lat: z.unknown().optional(), lng: z.unknown().optional(), features: featureList })
const search = near.extend({ place: searchText, storeNumber: id.optional() })

const hasPosition = ({ lat, lng }: z.output<typeof near>): boolean => (lat ?? lng ?? '') !== ''
const chooseStatus = ({ code }: { code: string }): number => (code === 'UNKNOWN_FEATURE' ? 400 : 404)

export function locationCalls(app: App, deps: Deps): void {
  app.get('/apiproxy/v1/locations', { config: anyone, schema: { querystring: search } }, async (request, reply) => {
    const { query } = request
    const centre = readPoint(query)
    if (hasPosition(query) && !centre) return refuse(reply, 400, { code: 'INVALID_POSITION' })

    const { place, storeNumber } = query
    const found = await locateStores(deps, await buildSearchContext(deps, request, query.features), {
      centre,
      place,
      storeNumber,
    })
    if (!found.ok) return refuse(reply, chooseStatus(found.error), found.error)
    const now = deps.clock.now()
    return found.value.results.map((located) => resultJson(request, located, now))
  })

  app.post(
    '/apiproxy/v1/locations/nearest-location',
    { config: anyone, schema: { body: near } },
    async (request, reply) => {
      const centre = readPoint(request.body)
      if (!centre) return refuse(reply, 400, { code: 'INVALID_POSITION' })
      const found = await nearestStore(deps, await buildSearchContext(deps, request, request.body.features), centre)
      if (!found.ok) return refuse(reply, chooseStatus(found.error), found.error)
      const { latitude, longitude } = found.value.store
      return { ...resultJson(request, found.value, deps.clock.now()), coordinates: { latitude, longitude } }
    },
  )

  const typing = { querystring: z.object({ place: searchText }) }
  app.get('/apiproxy/v1/locations/suggestions', { config: anyone, schema: typing }, (request) =>
    suggest(deps, request.query.place),
  )

  operation(app, 'recommendedStores', {
    config: anyone,
    variables: near,
    async run(variables, request, reply) {
      const centre = readPoint(variables)
      if (hasPosition(variables) && !centre) return refuse(reply, 400, { code: 'INVALID_POSITION' })
      const found = await recommendStores(deps, await buildSearchContext(deps, request, variables.features), centre)
      if (!found.ok) return refuse(reply, 400, found.error)
      return { recommendedStores: found.value.map((located) => resultJson(request, located, deps.clock.now())) }
    },
  })
}
