import { type Findings, type Located, type Point, REASONS, toPoint } from '#model/locator'
import type { Store } from '#model/store'
import { fail, ok, type Result } from '#platform/result'
import { MAX_RESULTS } from '../directory/directory.js'
import { formatFullName } from './gazetteer.js'
import { interpret } from './interpret.js'
import { findNearby, kmBetween } from './nearby.js'
import type { Search } from './open-search.js'

const MAX_OTHER_PLACES = 3
const MAX_RECOMMENDED = 3

/** The first of these that is given says where to look. With none, stores are listed without distances. */
interface Where {
  centre?: Point
  place?: string
  storeNumber?: string
}

type Candidate = { store: Store; km: number | null }
type NotFound = { code: 'PLACE_NOT_FOUND' | 'STORE_NOT_FOUND' }

/** At most 50 stores within the search radius, nearest first. */
export function locateStores(search: Search, { centre, place, storeNumber }: Where): Result<Findings, NotFound> {
  const { directory, radiusKm } = search

  const named = storeNumber ? directory.byNumber.get(storeNumber) : undefined
  if (storeNumber && !named) return fail({ code: 'STORE_NOT_FOUND' })

  const around = (point: Point, name?: string): Findings => ({
    ...firstAccepted(search, findNearby(directory, point, { radiusKm })),
    centre: { lat: point.lat, lng: point.lng },
    placeName: name,
    named: named && search.describe(named, centre || place ? kmBetween(point, named) : null),
  })
  const listing = (stores: Store[]): Findings => ({
    ...firstAccepted(search, withoutDistances(stores)),
    named: named && search.describe(named, null),
  })

  if (centre) return ok(around(centre))
  if (!place) return ok(named ? around(toPoint(named), named.name) : listing(directory.stores))

  const meaning = interpret(directory, place)
  if (!meaning) return fail({ code: 'PLACE_NOT_FOUND' })
  if ('stores' in meaning) {
    const [only, another] = meaning.stores
    return ok(another ? listing(meaning.stores) : around(toPoint(only), only.name))
  }
  const [likeliest, ...others] = meaning.places
  const otherPlaces = others.filter(({ size }) => size > 2).slice(0, MAX_OTHER_PLACES)
  return ok({ ...around(likeliest, formatFullName(likeliest)), otherPlaces: otherPlaces.map(formatFullName) })
}

/** At any distance. */
export function nearestStore({ directory, consider, describe }: Search, centre: Point): Located | undefined {
  const [found] = findNearby(directory, centre, { maxStores: 1, accepts: (store) => Boolean(consider(store, null)) })
  return found && describe(found.store, found.km)
}

/** Favourites, then the usual store, then the nearest. Without a position, only the customer's own. */
export function recommendStores({ directory, ownStores, radiusKm, consider }: Search, centre?: Point): Located[] {
  const candidates = centre ? findNearby(directory, centre, { radiusKm }) : withoutDistances(ownStores)
  const found = candidates.flatMap(({ store, km }) => consider(store, km) ?? [])
  return found.sort((a, b) => REASONS.indexOf(a.reason) - REASONS.indexOf(b.reason)).slice(0, MAX_RECOMMENDED)
}

const withoutDistances = (stores: Store[]): Candidate[] => stores.map((store) => ({ store, km: null }))

function firstAccepted({ consider }: Search, candidates: Candidate[]): Pick<Findings, 'results' | 'hasMore'> {
  const results: Located[] = []
  for (const { store, km } of candidates) {
    const located = consider(store, km)
    if (located && results.length === MAX_RESULTS) return { results, hasMore: true }
    if (located) results.push(located)
  }
  return { results, hasMore: false }
}
