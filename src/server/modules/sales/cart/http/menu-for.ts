import type { FastifyReply, FastifyRequest } from 'fastify'
import { warn } from '#http/respond'
import { customerOf } from '#http/session'
import { menuIn, readStoreMenu, type StoreMenu } from '#modules/catalogue'
import { currencyOf, pricesIncludeTax, standingOf } from '#modules/stores'
import type { Deps } from '#platform/deps'
import type { Counter } from '#views/catalogue/menu/store-bar'
import { countItems, readCart } from '../cart.js'
import { clearStore, menuOfCart } from '../choose-store.js'

/** The menu of the customer's store, in their language. If it can't be had, they get the national one and no store. */
export async function menuFor(deps: Deps, request: FastifyRequest, reply: FastifyReply): Promise<StoreMenu> {
  const { locale } = request.site
  const customer = customerOf(request)
  const cart = await readCart(deps, customer)
  if (request.method === 'GET') reply.cartCount = countItems(cart.lines)
  const menu = await menuOfCart(deps, cart)
  if (!cart.storeNumber || (menu.store?.mobileOrdering && !menu.store.isClosed)) return menuIn(menu, locale)

  await clearStore(deps, customer)
  warn(reply, { code: 'STORE_MENU_FAILED' })
  return menuIn(await readStoreMenu(deps, null), locale)
}

/** Where the customer is ordering, as the menu's pages show it. */
export function counterOf(deps: Deps, request: FastifyRequest, { store }: StoreMenu): Counter {
  return {
    standing: store && standingOf(deps, request.settings, store, customerOf(request)),
    currency: currencyOf(store),
    taxIncluded: store !== null && pricesIncludeTax(store),
  }
}
