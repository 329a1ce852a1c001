import { withQuery } from './paths.js'
import type { Store, StoreStanding } from './store.js'

export const ZOOMS = { min: 3, max: 21 }
export const KM_PER = { mile: 1.609344, kilometer: 1 }
export type Unit = keyof typeof KM_PER

export const LOCATOR_TABS = ['nearby', 'previous', 'favorites'] as const
export type LocatorTab = (typeof LOCATOR_TABS)[number]

/** In the order in which they are recommended. */
export const REASONS = ['FAVORITE', 'USUAL', 'NEARBY'] as const

export const MAP_ORIGINS = ['apple_maps', 'google_maps'] as const
export type MapOrigin = (typeof MAP_ORIGINS)[number]

/** Carries the device's position, as `lat,lng`, so that it is in no address, history or access log. */
export const POSITION_HEADER = 'x-position'

export interface Point {
  lat: number
  lng: number
}

export interface MapView extends Point {
  zoom: number
}

export interface Located extends StoreStanding {
  /** In the locale's unit, to one decimal. Null where the search has no centre. */
  distance: number | null
  isFavorite: boolean
  isPrevious: boolean
  reason: (typeof REASONS)[number]
}

export interface Findings {
  results: Located[]
  hasMore: boolean
  centre?: Point
  placeName?: string
  /** What else an ambiguous name could mean. */
  otherPlaces?: string[]
  /** The store that was asked for by number, whether or not it is among the results. */
  named?: Located
}

/** A place, or with a number a store. */
export interface Suggestion {
  name: string
  detail?: string
  storeNumber?: string
}

export interface OutlineTile {
  /** Null at street level. */
  shapes: { land: string; counties: string } | null
  labels: { x: number; y: number; text: string; kind: 'city' | 'town' | 'postal' }[]
}

/** The locator's query string. */
export type LocatorQuery = Partial<
  Record<'place' | 'map' | 'near' | 'features' | 'storeNumber' | 'tab' | 'cart' | 'returnUrl', string>
>

/** Commas are legal in a query, and easier to read. */
export const locatorUrl = (path: string, query: LocatorQuery): string => withQuery(path, query).replaceAll('%2C', ',')

export const toPoint = ({ latitude, longitude }: Store): Point => ({ lat: latitude, lng: longitude })

export function formatMapView({ lat, lng, zoom }: MapView): string {
  return `${Number(lat.toFixed(6))},${Number(lng.toFixed(6))},${zoom}z`
}

export function getDistanceUnit(locale: string): Unit {
  return /-(US|GB)$/.test(locale) ? 'mile' : 'kilometer'
}
