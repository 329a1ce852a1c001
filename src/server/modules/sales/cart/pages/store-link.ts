import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import { checkbox, id } from '#http/inputs'
import type { App } from '#http/types'
import { MEMBER_HOME } from '#model/member'
import { noteMapOrigin } from '#modules/stores/locator/http/map-origin'
import type { Deps } from '#platform/deps'
import { selectStore } from './select-store.js'

const link = z.object({ storeNumber: id, cart: checkbox })
const FRONT_DOORS = ['/', MEMBER_HOME, '/menu']

/** To the locator, a store's number says which one to show. */
const isInMenu = (route: string): boolean => route.startsWith('/menu/') && !route.startsWith('/menu/store-locator')

/** A link with `?storeNumber=` chooses that store, then goes on to the part of the menu that it names. */
export function useStoreLinks(app: App, deps: Deps): void {
  app.addHook('preHandler', ({ method, url, routeOptions }, reply, done) => {
    const route = routeOptions.url ?? ''
    const isLink =
      method === 'GET' && /[?&]storeNumber=[^&]/.test(url) && (FRONT_DOORS.includes(route) || isInMenu(route))
    if (isLink) followLink(deps, reply, route).catch(done)
    else done()
  })
}

async function followLink(deps: Deps, reply: FastifyReply, route: string): Promise<void> {
  const { pathname, searchParams } = new URL(reply.request.url, deps.env.publicUrl)
  const wanted = link.parse(Object.fromEntries(searchParams))
  await noteMapOrigin(deps, reply)
  searchParams.delete('storeNumber')
  const asked = searchParams.size > 0 ? `${pathname}?${searchParams}` : pathname
  await selectStore(deps, reply, { ...wanted, returnUrl: isInMenu(route) ? asked : undefined })
}
