import {
  type Findings,
  type Located,
  type LocatorQuery,
  locatorUrl,
  type MapView,
  type Point,
  toPoint,
} from '#model/locator'
import type { Scene } from '#model/map-scene'
import { type Feature, isReady, type Store, storePath } from '#model/store'
import type { Problem } from '#views/messages/index'

interface LocatorSettings {
  features: Feature[]
  mapDefaults: MapView
  zoomThreshold: number
  singleLocationZoom: number
  panThreshold: number
  geolocationThreshold: number
  mapTileUrl: string
  mapTileAttribution: string
  enableInAppDelivery: boolean
}

/** One search, and all that its page shows. */
export interface Locator {
  /** The locator's path, inside the menu or outside. */
  base: string
  query: LocatorQuery
  settings: LocatorSettings
  now: number
  /** The number of the store that the customer is ordering from. */
  chosen: string | null
  findings: Findings
  view?: MapView
  isNearMe: boolean
  /** A chain that is small enough to keep on the map whatever is found. */
  backdrop?: Store[]
  problem?: Problem
  /** Why nothing was looked for. */
  hint?: 'zoomedOut' | 'searchOrZoom' | 'geolocation'
  /** Where the nearest store is, when none is in reach. */
  nearest?: Point
  expanded?: Located
}

export const isInMenu = ({ base }: Locator): boolean => base.startsWith('/menu')

/** The same search, with some of it changed. */
export function buildHref({ base, query }: Locator, change: LocatorQuery = {}): string {
  return locatorUrl(base, { ...query, ...change })
}

/** A change that forgets where the search was. */
export const ELSEWHERE: LocatorQuery = { place: '', map: '', near: '', storeNumber: '' }

export function detailsHref({ base, query }: Locator, store: Store): string {
  return locatorUrl(storePath(store, base), query)
}

/** The store that was asked for; else in the menu the first that takes orders; else the first. */
export function findSelected(locator: Locator): Located | undefined {
  const { results, named } = locator.findings
  if (locator.expanded) return locator.expanded
  const find = (test: (located: Located) => boolean): Located | undefined => results.find(test)
  if (named)
    return (
      find(({ store }) => store.storeNumber === named.store.storeNumber) ??
      find((each) => each.isFavorite) ??
      results[0]
    )
  return (isInMenu(locator) ? find(isReady) : undefined) ?? results[0]
}

export function buildScene(locator: Locator): Scene {
  const { base, query, findings, expanded, settings, hint, backdrop = [] } = locator
  const found = new Map(
    [...findings.results, ...(expanded ? [expanded] : [])].map((each) => [each.store.storeNumber, each]),
  )
  const isBackdrop = found.size === 0 && !findings.centre && !query.features && !query.tab
  const stores = isBackdrop ? backdrop : [...found.values()].map(({ store }) => store)

  return {
    base,
    query,
    pins: stores.map((store) => {
      const located = found.get(store.storeNumber)
      const isDimmed = isInMenu(locator) && located !== undefined && !isReady(located)
      return { storeNumber: store.storeNumber, name: store.name, ...toPoint(store), isDimmed }
    }),
    selected: findSelected(locator)?.store.storeNumber,
    view: expanded ? { ...toPoint(expanded.store), zoom: settings.singleLocationZoom } : locator.view,
    centre: findings.centre,
    isNearMe: locator.isNearMe,
    isExpanded: expanded !== undefined,
    isListed: !hint && !locator.problem,
    hasMore: findings.hasMore,
  }
}
