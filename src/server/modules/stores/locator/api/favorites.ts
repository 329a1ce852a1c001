import { z } from 'zod'
import { signedIn } from '#http/access'
import { decline } from '#http/decline'
import { id } from '#http/inputs'
import { getMember } from '#http/member-session'
import { refuse } from '#http/respond'
import type { App } from '#http/types'
import type { Deps } from '#platform/deps'
import { addFavoriteStore, favoriteStoreNumbers, removeFavoriteStore } from '../favorites.js'

const PATH = '/apiproxy/v1/stores/favorites'
const store = z.object({ storeNumber: id })

/** Each call answers with the member's favourites as they then are. */
export function favoriteStoreCalls(app: App, deps: Deps): void {
  const listFor = async (memberId: string) => ({ storeNumbers: await favoriteStoreNumbers(deps.db.read, memberId) })

  app.get(PATH, { config: signedIn }, (request) => listFor(getMember(request).id))

  app.post(PATH, { config: signedIn, schema: { body: store } }, async (request, reply) => {
    const memberId = getMember(request).id
    const added = await addFavoriteStore(deps, memberId, request.body.storeNumber)
    return added.ok ? listFor(memberId) : decline(reply, added.error)
  })

  app.delete(`${PATH}/:storeNumber`, { config: signedIn, schema: { params: store } }, async (request, reply) => {
    const memberId = getMember(request).id
    const removed = await removeFavoriteStore(deps, memberId, request.params.storeNumber)
    return removed.ok ? listFor(memberId) : refuse(reply, 404, removed.error)
  })
}
