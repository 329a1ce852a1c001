import type { LocatorQuery, MapView, Point } from './locator.js'

/** The part of the page that the server renders for each search. Its `data-scene` is what the map should show. */
export const PANEL_ID = 'locator'
export const SEARCH_FORM_ID = 'place-search'

export interface Pin extends Point {
  storeNumber: string
  name: string
  isDimmed: boolean
}

export interface Scene {
  base: string
  query: LocatorQuery
  pins: Pin[]
  selected?: string
  /** Without one, the map fits itself to the pins. */
  view?: MapView
  centre?: Point
  isNearMe: boolean
  /** It is one store's own page. */
  isExpanded: boolean
  /** A search was made, and not refused or put off until the map is closer. */
  isListed: boolean
  hasMore: boolean
}
