import type { Suggestion } from '#model/locator'
import { sum } from '#model/money'
import type { Store } from '#model/store'
import type { Deps } from '#platform/deps'
import { type Directory, readDirectory, storesMatching } from '../directory/directory.js'
import { formatFullName, type Place, placesBeginning, placesNamed } from './gazetteer.js'
import { UNPLACED_SIZE } from './geography.js'
import { countNearby } from './nearby.js'

const TOWN_KM = 12
const MAX_SUGGESTED = { places: 5, stores: 3 }

/** Places are ranked, the likeliest first. */
export type Meaning = { places: [Place, ...Place[]] } | { stores: [Store, ...Store[]] }

/** What someone means by a search: a place, or stores by their number, name or address. */
export function interpret(directory: Directory, query: string): Meaning | undefined {
  const { places, isQualified } = placesNamed(query)
  const named = rank(directory, places).map((place) => placeByStores(directory, place))
  const isServed = named[0] && storesIn(directory, named[0]) > 0
  if (isServed || (isQualified && !directory.byNumber.has(query) && named[0])) return asPlaces(named)

  // "Williamsburg" is the chain's store in Brooklyn before it is a town where the chain has none.
  const numbered = directory.byNumber.get(query)
  const [store, ...others] = numbered ? [numbered] : /[\p{L}\p{N}]/u.test(query) ? storesMatching(directory, query) : []
  if (store) return { stores: [store, ...others] }

  // An address that is no store's still has a town after its comma.
  const town = query.slice(query.indexOf(',') + 1)
  return (
    asPlaces(named) ??
    asPlaces(rank(directory, placesBeginning(query))) ??
    asPlaces(rank(directory, placesNamed(town).places))
  )
}

export async function suggest(deps: Deps, query: string): Promise<Suggestion[]> {
  if (query.length < 2) return []
  const directory = await readDirectory(deps.db.read)
  const places = rank(directory, [...placesNamed(query).places, ...placesBeginning(query)])
  const suggestions: Suggestion[] = [...new Set(places.map(formatFullName))]
    .slice(0, MAX_SUGGESTED.places)
    .map((name) => ({ name }))

  const max = suggestions.length + MAX_SUGGESTED.stores
  for (const { name, address, city, storeNumber } of storesMatching(directory, query)) {
    if (suggestions.push({ name, detail: [address, city].filter(Boolean).join(', '), storeNumber }) === max) break
  }
  return suggestions
}

/** Where the gazetteer can't place a postal code, the chain's own stores in it can. */
function placeByStores({ stores }: Directory, place: Place): Place {
  if (place.size !== UNPLACED_SIZE) return place
  const code = place.key.toUpperCase()
  const own = stores.filter(({ country, postalCode }) => country === place.country && postalCode.startsWith(code))
  if (own.length === 0) return place
  const mean = (axis: 'latitude' | 'longitude'): number => sum(own.map((store) => store[axis])) / own.length
  return { ...place, lat: mean('latitude'), lng: mean('longitude') }
}

function asPlaces([first, ...others]: Place[]): Meaning | undefined {
  return first && { places: [first, ...others] }
}

/** A well-known place comes first, and so does one where the chain has stores. Any at all count for a lot. */
function rank(directory: Directory, places: Place[]): Place[] {
  if (places.length < 2) return places
  const scored = places.map((place) => {
    const stores = storesIn(directory, place)
    return { place, score: Math.log(2 + place.size) + (stores > 0 ? 2 + Math.log(stores) / 2 : 0) }
  })
  return scored.sort((a, b) => b.score - a.score).map(({ place }) => place)
}

function storesIn(directory: Directory, place: Place): number {
  return countNearby(directory, place, TOWN_KM)
}
