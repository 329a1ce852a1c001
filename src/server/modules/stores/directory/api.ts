import { z } from 'zod'
import { anyone } from '#http/access'
import { id } from '#http/inputs'
import { operation } from '#http/operation'
import { refuse } from '#http/respond'
import { getCustomer } from '#http/session'
import type { App } from '#http/types'
import type { Deps } from '#platform/deps'
import { findStore } from './find-stores.js'
import { storeJson } from './http/store-json.js'
import { assessStore } from './standing.js'

export function storeCalls(app: App, deps: Deps): void {
  operation(app, 'storeByNumber', {
    config: anyone,
    variables: z.object({ storeNumber: id }),
    async run({ storeNumber }, request, reply) {
      const store = await findStore(deps.db.read, storeNumber)
      if (!store) return refuse(reply, 404, { code: 'STORE_NOT_FOUND' })
      const standing = assessStore(deps, request.settings, store, getCustomer(request))
      return { storeByNumber: storeJson(request.site, standing, deps.clock.now(), request.settings.features) }
    },
  })
}
