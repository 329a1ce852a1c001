import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import { anyone } from '#http/access'
import { checkbox, id, returnUrl } from '#http/inputs'
import { redirect } from '#http/respond'
import { ensureCustomer } from '#http/session'
import type { App } from '#http/types'
import { localPath, withQuery } from '#model/paths'
import type { StoreProblem } from '#model/store'
import type { Deps } from '#platform/deps'
import { explain } from '#views/messages/index'
import { chooseStore } from '../choose-store.js'

/** `from` is the search to go back to if the store can't be chosen. */
const choice = z.object({ storeNumber: id, cart: checkbox, returnUrl, from: returnUrl })

const EXPLAINED: StoreProblem['code'][] = ['STORE_CLOSED', 'STORE_NOT_AVAILABLE', 'ACCOUNT_REQUIRED', 'STORE_NOT_FOUND']

export function storeChoicePages(app: App, deps: Deps): void {
  app.post('/menu/store', { config: anyone, schema: { body: choice } }, (request, reply) =>
    selectStore(deps, reply, request.body),
  )
}

/** Confirms the store and goes on: to the cart if the customer came from it, else where they were, else the menu. */
export async function selectStore(
  deps: Deps,
  reply: FastifyReply,
  { storeNumber, cart, returnUrl: back, from }: Partial<z.output<typeof choice>> & { storeNumber: string },
): Promise<FastifyReply> {
  const { request } = reply
  const { t } = request.site
  const chosen = await chooseStore(deps, ensureCustomer(request), storeNumber)
  if (chosen.ok) return redirect(reply, cart ? '/menu/cart' : localPath(back, '/menu'))

  const { code } = chosen.error
  const signIn = withQuery('/account/signin', {
    returnUrl: withQuery(localPath(back, '/menu').replace(/[?#].*/, ''), { storeNumber }),
  })
  const action = code === 'ACCOUNT_REQUIRED' ? { label: t.stores.signIn, href: signIn } : undefined
  reply.notice(
    EXPLAINED.includes(code)
      ? { title: t.stores.cannotOrder, text: explain(t, chosen.error), action }
      : { tone: 'problem', text: t.stores.menuNotAvailable },
  )
  return redirect(reply, localPath(from, withQuery('/menu/store-locator', { cart: cart ? 1 : null, returnUrl: back })))
}
