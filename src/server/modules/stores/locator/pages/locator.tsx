import { z } from 'zod'
import { anyone } from '#http/access'
import { checkbox, id, returnUrl, searchText } from '#http/inputs'
import { redirect } from '#http/respond'
import type { App } from '#http/types'
import { LOCATOR_TABS } from '#model/locator'
import { storePath } from '#model/store'
import type { Deps } from '#platform/deps'
import { DeliveryPage } from '#views/stores/locator/delivery'
import { LocatorPage } from '#views/stores/locator/locator'
import { storeParams } from '../../directory/http/own-store.js'
import { weekAhead } from '../../directory/open-hours.js'
import { featureList } from '../http/inputs.js'
import { searchLocator } from './search-locator.js'

const text = z.string().max(200).optional()
const querystring = z.object({
  place: searchText,
  map: text,
  lat: text,
  lng: text,
  near: z.literal('me').optional().catch(undefined),
  features: featureList,
  storeNumber: z.union([id, z.literal('')]).optional(),
  tab: z.enum(LOCATOR_TABS).optional().catch(undefined),
  cart: checkbox,
  returnUrl,
})
export type Asked = z.output<typeof querystring>

const schema = { querystring, params: z.object({ '*': z.string().default(''), storeNumber: id.optional() }) }

const STATUSES: Record<string, number> = {
  STORE_NOT_FOUND: 404,
  UNKNOWN_FEATURE: 400,
  INVALID_MAP: 400,
  INVALID_POSITION: 400,
}

export function locatorPages(app: App, deps: Deps): void {
  for (const base of ['/store-locator', '/menu/store-locator']) {
    for (const path of [base, `${base}/*`, `${base}/store/:storeNumber`, `${base}/store/:storeNumber/*`]) {
      app.get(path, { config: anyone, schema }, async (request, reply) => {
        const { settings, params } = request
        const locator = await searchLocator(deps, request, base, request.query, params.storeNumber)
        if (path === `${base}/*` && params['*'] === 'delivery' && settings.enableInAppDelivery) {
          return reply.page(<DeliveryPage locator={locator} providers={settings.deliveryProviders} />)
        }

        const store = locator.expanded?.store
        const week = store ? weekAhead(store.hours, store.timeZone, locator.now) : []
        return reply
          .status(STATUSES[locator.problem?.code ?? ''] ?? 200)
          .page(<LocatorPage locator={locator} week={week} />)
      })
    }
  }

  // The short forms that signs and apps use.
  app.get('/stores', { config: anyone }, (request, reply) =>
    redirect(reply, request.url.replace(/^[^?]*/, '/store-locator')),
  )
  app.get('/stores/:storeNumber', { config: anyone, schema: { params: storeParams } }, ({ params }, reply) =>
    redirect(reply, storePath(params)),
  )
}
