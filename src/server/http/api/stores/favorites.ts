import { z } from 'zod'
import { addFavoriteStore, favoriteStoreNumbers, removeFavoriteStore } from '#domain/locator'
import type { Deps } from '#platform/deps'
import { decline } from '../../decline.js'
import { id } from '../../inputs.js'
import { signedIn } from '../../plugins/access.js'
import { memberOf } from '../../plugins/member-session.js'
import { refuse } from '../../respond.js'
import type { App } from '../../types.js'

const PATH = '/apiproxy/v1/stores/favorites'
const store = z.object({ storeNumber: id })

/** Each call answers with the member's favourites as they then are. */
export function favoriteStoreCalls(app: App, deps: Deps): void {
  const listFor = async (memberId: string) => ({ storeNumbers: await favoriteStoreNumbers(deps.db.read, memberId) })

  app.get(PATH, { config: signedIn }, (request) => listFor(memberOf(request).id))

  app.post(PATH, { config: signedIn, schema: { body: store } }, async (request, reply) => {
    const memberId = memberOf(request).id
    const added = await addFavoriteStore(deps, memberId, request.body.storeNumber)
    return added.ok ? listFor(memberId) : decline(reply, added.error)
  })

  app.delete(`${PATH}/:storeNumber`, { config: signedIn, schema: { params: store } }, async (request, reply) => {
    const memberId = memberOf(request).id
    const removed = await removeFavoriteStore(deps, memberId, request.params.storeNumber)
    return removed.ok ? listFor(memberId) : refuse(reply, 404, removed.error)
  })
}
