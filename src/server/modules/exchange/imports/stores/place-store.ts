import { hasMarket } from '#model/markets'
import type { Store } from '#model/store'
import { ok, type Result } from '#platform/result'
import { type Invalid, invalid, type Warn } from '../report.js'
import { looseKey, overlay } from '../rows/cells.js'
import { type Atlas, normalizePostalCode, type Point, type PostalArea } from './atlas.js'
import { countryOfZone } from './countries.js'
import type { StoreValues } from './fields.js'
import { chooseZone } from './time-zones.js'

type Place = Pick<Store, 'latitude' | 'longitude' | 'timeZone' | 'country' | 'region' | 'postalCode'>

const UNPLACED = 'It has no coordinates and no known US or Canadian postal code. Add its latitude and longitude.'

/** Where a store is: from its row, else as it is already known, else worked out from the rest. */
export function placeStore(
  atlas: Atlas,
  values: StoreValues,
  current: Store | undefined,
  warn: Warn,
): Result<Place, Invalid> {
  const region = overlay(values.region, current?.region, '')
  const postalCode = overlay(values.postal_code, current?.postalCode, '')
  const area = atlas.postalArea(postalCode)

  let point = pointIn(values) ?? current
  if (!point) {
    const lacks = 'latitude' in values || 'postal_code' in values ? undefined : ['latitude', 'longitude']
    if (!area || !isAddressIn(area, values, atlas)) return invalid(UNPLACED, lacks)
    warn(`It has no coordinates, so it is placed at the centre of its postal code, in ${area.city}, ${area.region}.`)
    point = area
  }

  const { latitude, longitude } = point
  const unmoved = current?.latitude === latitude && current.longitude === longitude ? current : undefined
  // The zone map is coarse at borders, and the country decides the currency, so a nearby postal code comes first.
  const country =
    values.country ??
    unmoved?.country ??
    (area && isNear(area, point) ? area.country : (countryOfZone(atlas.zoneAt(point)) ?? ''))
  if (area?.country === country && !isNear(area, point)) {
    warn('Its coordinates are far from its postal code. Check both, and that no minus sign is missing.')
  }

  return ok({
    latitude,
    longitude,
    timeZone: values.time_zone
      ? chooseZone(values.time_zone, atlas.zoneAt(point), country)
      : (unmoved?.timeZone ?? atlas.zoneAt(point)),
    country,
    region: hasMarket(country) ? atlas.regionCode(region) : region,
    postalCode: normalizePostalCode(postalCode, country),
  })
}

/** 0, 0 is what many systems write for "unknown". */
function pointIn(values: StoreValues): Point | undefined {
  const { latitude, longitude } =
    values.coordinates && typeof values.latitude !== 'number' ? values.coordinates : values
  if (typeof latitude !== 'number' || typeof longitude !== 'number') return undefined
  return latitude === 0 && longitude === 0 ? undefined : { latitude, longitude }
}

/** Many countries have five-digit codes, so the rest of the address must not say otherwise. */
function isAddressIn(area: PostalArea, { country, region, city }: StoreValues, atlas: Atlas): boolean {
  if (country) return country === area.country
  if (region) return atlas.regionCode(region) === area.region
  return area.country === 'CA' || !city || looseKey(city) === looseKey(area.city)
}

function isNear(a: Point, b: Point): boolean {
  return Math.hypot(a.latitude - b.latitude, a.longitude - b.longitude) < 3
}
