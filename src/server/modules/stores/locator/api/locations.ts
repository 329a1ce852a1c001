import type { FastifyRequest } from 'fastify'
import { z } from 'zod'
import { anyone } from '#http/access'
import { id, searchText } from '#http/inputs'
import { operation } from '#http/operation'
import { refuse } from '#http/respond'
import type { App } from '#http/types'
import type { Deps } from '#platform/deps'
import { pick } from '#platform/pick'
import { fail, ok } from '#platform/result'
import { resultJson } from '../../directory/http/store-json.js'
import { featureList, openSearchFor, readPoint } from '../http/inputs.js'
import { suggest } from '../interpret.js'
import { locateStores, nearestStore, recommendStores } from '../locate-stores.js'

const near = z.object({ lat: z.unknown().optional(), lng: z.unknown().optional(), features: featureList })
const querystring = near.extend({ place: searchText, storeNumber: id.optional() })

type Near = z.output<typeof near>

export function locationCalls(app: App, deps: Deps): void {
  async function open(request: FastifyRequest, asked: Near) {
    const centre = readPoint(asked)
    if (!centre && (asked.lat ?? asked.lng ?? '') !== '') return fail({ code: 'INVALID_POSITION' })
    const search = await openSearchFor(deps, request, asked.features)
    return search.ok ? ok({ search: search.value, centre }) : search
  }

  app.get('/apiproxy/v1/locations', { config: anyone, schema: { querystring } }, async (request, reply) => {
    const opened = await open(request, request.query)
    if (!opened.ok) return refuse(reply, 400, opened.error)
    const found = locateStores(opened.value.search, { ...request.query, centre: opened.value.centre })
    if (!found.ok) return refuse(reply, 404, found.error)
    const now = deps.clock.now()
    return found.value.results.map((located) => resultJson(request, located, now))
  })

  const asking = { config: anyone, schema: { body: near } }
  app.post('/apiproxy/v1/locations/nearest-location', asking, async (request, reply) => {
    const centre = readPoint(request.body)
    if (!centre) return refuse(reply, 400, { code: 'INVALID_POSITION' })
    const search = await openSearchFor(deps, request, request.body.features)
    if (!search.ok) return refuse(reply, 400, search.error)
    const found = nearestStore(search.value, centre)
    if (!found) return refuse(reply, 404, { code: 'NO_STORES' })
    const coordinates = pick(found.store, ['latitude', 'longitude'])
    return { ...resultJson(request, found, deps.clock.now()), coordinates }
  })

  const typing = { querystring: z.object({ place: searchText }) }
  app.get('/apiproxy/v1/locations/suggestions', { config: anyone, schema: typing }, (request) =>
    suggest(deps, request.query.place),
  )

  operation(app, 'recommendedStores', {
    config: anyone,
    variables: near,
    async run(variables, request, reply) {
      const opened = await open(request, variables)
      if (!opened.ok) return refuse(reply, 400, opened.error)
      const found = recommendStores(opened.value.search, opened.value.centre)
      return { recommendedStores: found.map((located) => resultJson(request, located, deps.clock.now())) }
    },
  })
}
