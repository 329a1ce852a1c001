import type { FastifyReply, FastifyRequest } from 'fastify'
import { z } from 'zod'
import { signedIn } from '#http/access'
import { formFields, id, returnUrl } from '#http/inputs'
import { getMember } from '#http/member-session'
import { flashProblem, redirect } from '#http/respond'
import { ensureCustomer } from '#http/session'
import type { App } from '#http/types'
import { readChoices } from '#model/choice-fields'
import type { Choice } from '#model/menu'
import { localPath, withQuery } from '#model/paths'
import type { StoreMenu } from '#modules/catalogue'
import { addFavoriteStore } from '#modules/stores'
import type { Deps } from '#platform/deps'
import { menuFor } from '../../cart/http/menu-for.js'
import { addFavorite } from '../favorite-products.js'

const PATH = '/menu/favorites/after-sign-in'
// Not `storeNumber`, which under /menu chooses the store to order from.
const heart = z.object({ proof: id, sku: id.optional(), store: id.optional(), returnUrl })

/** Ties the address to this browser, so that nobody else's link can add a favorite. */
const proofFor = (deps: Deps, request: FastifyRequest): string =>
  deps.secrets.sign('guest-heart', ensureCustomer(request).visitorId)

/** The sign-in page, by a way back that keeps the product or the store whose heart a guest pressed. */
export function signInToFavorite(deps: Deps, request: FastifyRequest, pressed: Record<string, string>): string {
  return withQuery('/account/signin', { returnUrl: withQuery(PATH, { ...pressed, proof: proofFor(deps, request) }) })
}

export async function saveFavorite(
  deps: Deps,
  reply: FastifyReply,
  menu: StoreMenu,
  recipe: { sku: string; choices: Choice[] },
): Promise<void> {
  const { request } = reply
  const added = await addFavorite(deps, getMember(request).id, menu, recipe)
  if (!added.ok) return void flashProblem(reply, added.error)
  const { name, imageUrl } = added.value.line
  reply.notice({ text: request.site.t.favorites.added(name), imageUrl })
}

export function guestHeartPages(app: App, deps: Deps): void {
  app.get(PATH, { config: signedIn, schema: { querystring: formFields } }, async (request, reply) => {
    const { proof, sku, store, returnUrl } = heart.parse(request.query)
    const isOwn = proof === proofFor(deps, request)
    if (isOwn && sku) {
      await saveFavorite(deps, reply, await menuFor(request, reply), { sku, choices: readChoices(request.query) })
    } else if (isOwn && store) {
      const added = await addFavoriteStore(deps, getMember(request).id, store)
      if (!added.ok) flashProblem(reply, added.error)
    }
    return redirect(reply, localPath(returnUrl, '/menu/favorites'))
  })
}
