import type { FastifyRequest } from 'fastify'
import { getCustomer } from '#http/session'
import { formatMapView, type LocatorQuery, type MapView, toPoint } from '#model/locator'
import { readCart } from '#modules/sales'
import type { Deps } from '#platform/deps'
import type { Locator } from '#views/stores/locator/locator-state'
import { MAX_RESULTS, readDirectory } from '../../directory/directory.js'
import { openSearchFor, readMapView, readPoint, readPosition } from '../http/inputs.js'
import { locateStores, nearestStore } from '../locate-stores.js'
import type { Asked } from './locator.js'

/** What the locator shows for an address. `expanding` is the number of the store whose own page this is. */
export async function searchLocator(
  deps: Deps,
  request: FastifyRequest,
  base: string,
  asked: Asked,
  expanding?: string,
): Promise<Locator> {
  const { settings } = request
  const view = asked.map ? readMapView(asked.map) : undefined
  const position = asked.near && readPosition(request)
  const given = readPoint(asked)
  const centre = position ?? view ?? given

  const { stores } = await readDirectory(deps.db.read)
  const wholeChain = stores.length <= MAX_RESULTS ? stores : undefined
  const tab = base.startsWith('/menu') ? asked.tab : undefined
  const features = asked.features.filter((wanted) => settings.features.some(({ code }) => code === wanted))
  const locator: Locator = {
    base,
    query: buildQuery({ ...asked, tab, features }, view ?? (given && { ...given, zoom: settings.singleLocationZoom })),
    settings,
    now: deps.clock.now(),
    chosen: (await readCart(deps, getCustomer(request))).storeNumber,
    findings: { results: [], hasMore: false },
    view,
    isNearMe: Boolean(position),
    backdrop: wholeChain,
  }
  if (asked.map && !view) return { ...locator, problem: { code: 'INVALID_MAP' } }
  if ((asked.lat || asked.lng) && !given) return { ...locator, problem: { code: 'INVALID_POSITION' } }

  const search = await openSearchFor(deps, request, asked.features, tab)
  if (!search.ok) return { ...locator, problem: search.error }
  const isAimed = Boolean(centre || asked.place || expanding || asked.storeNumber)
  // With nothing to go by, a small chain is listed whole, and a large one starts from the customer's own store.
  const needsStart = !isAimed && !wholeChain && (tab ?? 'nearby') === 'nearby'
  const storeNumber = expanding ?? (asked.storeNumber || (needsStart && locator.chosen) || undefined)
  const start = needsStart && !storeNumber ? settings.mapDefaults : undefined

  const found = locateStores(search.value, { centre: centre ?? start, place: asked.place, storeNumber })
  if (!found.ok) return { ...locator, problem: found.error }
  const findings = found.value
  if (expanding) return { ...locator, findings, expanded: findings.named }

  if (asked.near && !position) return { ...locator, hint: 'geolocation' }
  if (view && view.zoom < settings.zoomThreshold) return { ...locator, hint: 'zoomedOut' }
  if (start && start.zoom < settings.zoomThreshold) return { ...locator, hint: 'searchOrZoom' }

  if (findings.results.length > 0 || !findings.centre) return { ...locator, findings }

  const nearest = nearestStore(search.value, findings.centre)
  return { ...locator, findings, nearest: nearest && toPoint(nearest.store) }
}

/** What every link and form of the page carries on. A part that couldn't be read is left behind. */
function buildQuery({ place, near, features, storeNumber, tab, cart, returnUrl }: Asked, view?: MapView): LocatorQuery {
  const map = view && formatMapView(view)
  return { place, map, near, features: features.join(), storeNumber, tab, cart: cart ? '1' : undefined, returnUrl }
}
