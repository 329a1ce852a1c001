import { z } from 'zod'
import { anyone } from '#http/access'
import { id, searchText } from '#http/inputs'
import { redirect } from '#http/respond'
import { getCustomer } from '#http/session'
import type { App } from '#http/types'
import { buildProductTile, productsOn, type StoreMenu, searchMenu } from '#modules/catalogue'
import type { Deps } from '#platform/deps'
import { ReplacementPage } from '#views/sales/cart/replacement'
import { readCart } from '../cart.js'
import { buildCounter, menuFor } from '../http/menu-for.js'
import { reviewLine } from '../review-cart.js'

const MAX_SUGGESTIONS = 60

/** The line to replace travels in each link, so nothing is left behind when the customer wanders off. */
export function replacementPages(app: App, deps: Deps): void {
  const schema = { params: z.object({ key: id }), querystring: z.object({ q: searchText }) }
  app.get('/menu/cart/replace/:key', { config: anyone, schema }, async (request, reply) => {
    const menu = await menuFor(request, reply)
    const line = (await readCart(deps, getCustomer(request))).lines.find(({ key }) => key === request.params.key)
    if (!line) return redirect(reply, '/menu/cart')

    const { q } = request.query
    const tiles = (q ? searchMenu(menu, q) : nearestFirst(menu, line.sku))
      .map((product) => buildProductTile(menu, product))
      .filter(({ availability }) => availability === 'available')
      .slice(0, MAX_SUGGESTIONS)
    const { currency } = buildCounter(deps, request, menu)
    return reply.page(<ReplacementPage line={reviewLine(menu, line)} query={q} tiles={tiles} currency={currency} />)
  })
}

/** Everything on the menu, starting with this item's own category. */
function nearestFirst({ catalogue }: StoreMenu, sku: string) {
  const like = catalogue.items.get(sku)?.product
  const all = catalogue.shelves.flatMap(productsOn)
  const sameMenu = all.filter(({ menu }) => menu === like?.menu)
  return [...new Set([...sameMenu.filter(({ category }) => category === like?.category), ...sameMenu, ...all])]
}
