import { Temporal } from 'temporal-polyfill'
import { z } from 'zod'
import { STOCK_VIEWS } from '#client/shared/menu'
import { paths, withQuery } from '#client/shared/paths'
import { may } from '#client/shared/staff'
import { listStock, menuIn, readStoreMenu, setProductStock, setStoreItem } from '#domain/menu'
import { currencyOf } from '#domain/stores'
import type { Deps } from '#platform/deps'
import { AvailabilityPage } from '#views/console/board/availability'
import { choiceOf, id, searchText } from '../../inputs.js'
import { staffWith } from '../../plugins/access.js'
import { staffOf } from '../../plugins/staff-session.js'
import { notFound, redirect, refuse, warn } from '../../respond.js'
import { centsOfTyped } from '../../typed-amount.js'
import type { App } from '../../types.js'
import { ownStore, storeParams } from '../stores/own-store.js'

const PATH = '/admin/board/:storeNumber/availability'
const MOST_PRICE_CENTS = 999_999

const listing = z.object({ q: searchText, show: choiceOf(STOCK_VIEWS) })
const change = listing.extend({
  sku: id,
  availability: z.enum(['available', 'sold_out', 'not_sold']).optional(),
  everySize: z.enum(['available', 'sold_out']).optional(),
  lasts: z.enum(['hour', 'hours', 'today']).optional(),
  price: z.string().trim().max(20).optional(),
})

export function availabilityPages(app: App, deps: Deps): void {
  const config = staffWith('board')

  app.get(PATH, { config, schema: { params: storeParams, querystring: listing } }, async (request, reply) => {
    const store = await ownStore(deps, request)
    if (!store) return notFound(reply)
    const { q, show = 'all' } = request.query
    const stock = listStock(menuIn(await readStoreMenu(deps, store), request.site.locale), q, show)
    return reply.page(<AvailabilityPage store={store} currency={currencyOf(store)} query={q} show={show} {...stock} />)
  })

  app.post(PATH, { config, schema: { params: storeParams, body: change } }, async (request, reply) => {
    const store = await ownStore(deps, request)
    if (!store) return notFound(reply)
    const { q, show, sku, availability, everySize, lasts, price } = request.body
    if (price !== undefined && !may(staffOf(request), 'prices')) return refuse(reply, 403, { code: 'FORBIDDEN' })

    const back = withQuery(paths.availability(store.storeNumber), { q, show })
    const priceCents = price === undefined ? undefined : readPrice(price)
    if (Number.isNaN(priceCents)) return redirect(warn(reply, { code: 'INVALID_PRICE' }), back)

    const soldOutUntil = lasts && endOf(lasts, deps.clock.now(), store.timeZone)
    const set = everySize
      ? await setProductStock(deps, store, sku, everySize)
      : await deps.db.tx((tx) =>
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
  const isCredit = text.startsWith('-')
  const cents = /\d/.test(text) ? centsOfTyped(isCredit ? text.slice(1) : text) : Number.NaN
  if (cents > MOST_PRICE_CENTS) return Number.NaN
  return isCredit ? 0 - cents : cents
}
