import type { Point } from '#model/locator'
import type { Store } from '#model/store'
import { placesNamed } from './gazetteer.js'

export type Address = Pick<Store, 'postalCode' | 'city' | 'region' | 'country'>

/** The centre of an address's postal code or, failing that, of its town. */
export function placeAddress({ postalCode, city, region, country }: Address): Point | undefined {
  const queries = [postalCode, city && `${city} ${region}`].filter(Boolean)
  const [place] = queries.flatMap((query) =>
    placesNamed(query)
      .places.filter((each) => each.country === country)
      .sort((a, b) => b.size - a.size),
  )
  return place && { lat: place.lat, lng: place.lng }
}

/** The zone map is coarse near borders, so this is only a first answer. */
export async function timeZoneAt({ lat, lng }: Point): Promise<string> {
  const { default: zoneAt } = await import('@photostructure/tz-lookup')
  return zoneAt(lat, lng)
}
