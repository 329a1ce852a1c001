import { Temporal } from 'temporal-polyfill'
import { z } from 'zod'
import { paths, withQuery } from '#client/shared/paths'
import { may } from '#client/shared/staff'
import { listStock, menuIn, readStoreMenu, setStoreItem } from '#domain/menu'
import { currencyOf } from '#domain/stores'
import type { Deps } from '#platform/deps'
import { AvailabilityPage } from '#views/console/board/availability'
import { id, searchText } from '../inputs.js'
import { staffWith } from '../plugins/access.js'
import { staffOf } from '../plugins/staff-session.js'
import { notFound, redirect, refuse, warn } from '../respond.js'
import type { App } from '../types.js'
import { ownStore, storeParams } from './own-store.js'

const PATH = '/admin/board/:storeNumber/availability'
const PRICE = /^(-?)(\d{1,4})(?:[.,](\d\d?))?$/

const change = z.object({
  q: searchText,
  sku: id,
  availability: z.enum(['available', 'sold_out', 'not_sold']).optional(),
  lasts: z.enum(['hour', 'hours', 'today']).optional(),
  price: z.string().trim().max(20).optional(),
})

export function availabilityPages(app: App, deps: Deps): void {
  const config = staffWith('board')

  app.get(
    PATH,
    { config, schema: { params: storeParams, querystring: z.object({ q: searchText }) } },
    async (request, reply) => {
      const store = await ownStore(deps, request)
      if (!store) return notFound(reply)
      const { q } = request.query
      const stock = listStock(menuIn(await readStoreMenu(deps, store), request.site.locale), q)
      return reply.page(<AvailabilityPage store={store} currency={currencyOf(store)} query={q} {...stock} />)
    },
  )

  app.post(PATH, { config, schema: { params: storeParams, body: change } }, async (request, reply) => {
    const store = await ownStore(deps, request)
    if (!store) return notFound(reply)
    const { q, sku, availability, lasts, price } = request.body
    if (price !== undefined && !may(staffOf(request), 'prices')) return refuse(reply, 403, { code: 'FORBIDDEN' })

    const back = withQuery(paths.availability(store.storeNumber), { q })
    const priceCents = price === undefined ? undefined : readPrice(price)
    if (Number.isNaN(priceCents)) return redirect(warn(reply, { code: 'INVALID_PRICE' }), back)

    const soldOutUntil = lasts && endOf(lasts, deps.clock.now(), store.timeZone)
    const set = await deps.db.tx((tx) =>
      setStoreItem(tx, { storeNumber: store.storeNumber, sku, availability, soldOutUntil, priceCents }),
    )
    if (!set.ok) warn(reply, set.error)
    else if (price !== undefined) reply.notice({ text: request.site.t.board.saved })
    return redirect(reply, back)
  })
}

function endOf(lasts: 'hour' | 'hours' | 'today', now: number, timeZone: string): number {
  const start = Temporal.Instant.fromEpochMilliseconds(now).toZonedDateTimeISO(timeZone)
  const end = lasts === 'today' ? start.add({ days: 1 }).startOfDay() : start.add({ hours: lasts === 'hour' ? 1 : 3 })
  return end.epochMilliseconds
}

/** Null for none, NaN for what isn't a price. */
function readPrice(text: string): number | null {
  if (!text) return null
  const [, sign, whole, fraction = ''] = PRICE.exec(text) ?? []
  return Number(`${sign}${whole}${fraction.padEnd(2, '0')}`)
}
