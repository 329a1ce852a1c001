import { z } from 'zod'
import { searchStores } from '#domain/stores'
import type { Deps } from '#platform/deps'
import { type Picking, StorePickerPage } from '#views/console/stores/store-picker'
import { searchText } from '../../inputs.js'
import { staffWith } from '../../plugins/access.js'
import { staffOf } from '../../plugins/staff-session.js'
import { redirect } from '../../respond.js'
import type { App } from '../../types.js'

/** The way in to a page that each store has. Whoever works at one store goes straight there. */
export function storePicker(app: App, deps: Deps, picking: Picking): void {
  const options = { config: staffWith('board'), schema: { querystring: z.object({ q: searchText }) } }
  app.get(picking.path, options, async (request, reply) => {
    const { storeNumbers } = staffOf(request)
    const [only, another] = storeNumbers ?? []
    if (only && !another) return redirect(reply, picking.hrefOf(only))
    const found = await searchStores(deps.db.read, request.query.q, storeNumbers)
    return reply.page(<StorePickerPage {...found} {...picking} query={request.query.q} />)
  })
}
