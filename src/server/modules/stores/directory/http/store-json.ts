import type { FastifyRequest } from 'fastify'
import type { Located } from '#model/locator'
import {
  type Feature,
  isCurbsideOpen,
  isOpen,
  isReady,
  listPickupOptions,
  PICKUP_CODES,
  type StoreStanding,
} from '#model/store'
import { pick } from '#platform/pick'
import type { Site } from '#views/context'
import { openStatusText } from '#views/format'
import { addressLines, buildSchedule, listAmenities, listWarnings } from '#views/stores/locator/store-words'
import { weekAhead } from '../open-hours.js'

/** Its amenities are those of `features` that it has. */
export function storeJson(site: Site, standing: StoreStanding, now: number, features: Feature[] = []): object {
  const { store, status } = standing
  const lines = addressLines(site, store)
  const schedule = buildSchedule(site, weekAhead(store.hours, store.timeZone, now))
  return {
    id: store.storeNumber,
    storeNumber: store.storeNumber,
    name: store.name,
    phoneNumber: store.phone,
    ownershipTypeCode: store.ownershipType,
    coordinates: { latitude: store.latitude, longitude: store.longitude },
    address: { singleLine: lines.join(', '), lines, countryCode: store.country, countrySubdivisionCode: store.region },
    timeZone: { timeZoneId: store.timeZone },
    open: isOpen(status),
    isOpen24Hours: status.state === 'always_open',
    openStatusFormatted: openStatusText(site, store, status, now),
    hoursStatusFormatted: schedule[0]?.hoursFormatted ?? site.t.stores.status.unknown,
    schedule,
    pickUpOptions: listPickupOptions(store).map((option) => ({
      code: PICKUP_CODES[option],
      name: site.t.stores.pickup[option],
    })),
    amenities: listAmenities(features, standing),
    warningLabels: listWarnings(site, standing, now),
    mobileOrdering: { availability: isReady(standing) ? 'READY' : 'NOT_READY', guestOrdering: store.guestOrdering },
    curbsideAvailability: isCurbsideOpen(standing) ? 'AVAILABLE' : 'UNAVAILABLE',
    stallQuantity: store.stallQuantity,
  }
}

export function resultJson({ site, settings }: FastifyRequest, located: Located, now: number): object {
  const store = storeJson(site, located, now, settings.features)
  return { store, ...pick(located, ['distance', 'isFavorite', 'isPrevious']), recommendationReason: located.reason }
}
