import { z } from 'zod'
import { anyone } from '#http/access'
import { id, returnUrl } from '#http/inputs'
import { flashOutcome, redirect } from '#http/respond'
import type { App } from '#http/types'
import { localPath } from '#model/paths'
import { signInToFavorite } from '#modules/sales/favorites/http/guest-heart'
import type { Deps } from '#platform/deps'
import { addFavoriteStore, removeFavoriteStore } from '../favorites.js'

const body = z.object({ storeNumber: id, action: z.enum(['add', 'remove']), from: returnUrl })

export function favoriteStorePages(app: App, deps: Deps): void {
  // Open to anyone, so that a guest is asked to sign in without losing their place.
  app.post('/store-locator/favorites', { config: anyone, schema: { body } }, async (request, reply) => {
    const { storeNumber, action, from } = request.body
    const back = localPath(from, '/store-locator')
    const words = request.site.t.stores
    if (!request.member) {
      const pressed = { store: action === 'add' ? storeNumber : '', returnUrl: back }
      const signIn = { label: words.signIn, href: signInToFavorite(deps, request, pressed) }
      reply.notice({ title: words.favorites.signInTitle, text: words.favorites.signIn, action: signIn })
      return redirect(reply, back)
    }

    const change = action === 'add' ? addFavoriteStore : removeFavoriteStore
    return redirect(flashOutcome(reply, await change(deps, request.member.id, storeNumber)), back)
  })
}
