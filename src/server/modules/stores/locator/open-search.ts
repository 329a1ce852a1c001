import { KM_PER, type Located, type LocatorTab, type Unit } from '#model/locator'
import { hasFeature, type Store } from '#model/store'
import type { Settings } from '#modules/settings'
import type { Deps } from '#platform/deps'
import { fail, ok, type Result } from '#platform/result'
import { type Directory, readDirectory, readPauses } from '../directory/directory.js'
import { assessStore } from '../directory/standing.js'
import { favoriteStoreNumbers } from './favorites.js'

const MIN_USUAL_ORDERS = 2

/** Who is looking, and what for. */
interface SearchContext {
  settings: Settings
  memberId: string | null
  /** The store of each of their recent orders, latest first. */
  recentStores: string[]
  unit: Unit
  features: string[]
  tab?: LocatorTab
}

export type UnknownFeature = { code: 'UNKNOWN_FEATURE'; feature: string }

export interface Search {
  directory: Directory
  /** Their favourites, and their usual store. */
  ownStores: Store[]
  radiusKm: number
  /** The store as this customer sees it now. */
  describe(store: Store, km: number | null): Located
  /** Nothing if it is not what they asked for. */
  consider(store: Store, km: number | null): Located | undefined
}

/** Reads all that a search needs, so that the search itself runs in memory. */
export async function openSearch(deps: Deps, context: SearchContext): Promise<Result<Search, UnknownFeature>> {
  const { settings, memberId, unit, features, tab = 'nearby' } = context
  const feature = features.find((wanted) => !settings.features.some(({ code }) => code === wanted))
  if (feature) return fail({ code: 'UNKNOWN_FEATURE', feature })

  const { read } = deps.db
  const [directory, withPause, favoriteNumbers] = await Promise.all([
    readDirectory(read),
    readPauses(read, deps.clock.now()),
    memberId ? favoriteStoreNumbers(read, memberId) : [],
  ])
  const habits = { favorites: new Set(favoriteNumbers), previous: new Set(context.recentStores) }
  const usual = findUsualStore(context.recentStores)

  function describe(listed: Store, km: number | null): Located {
    const { store, status, problem } = assessStore(deps, settings, withPause(listed), context)
    const { storeNumber } = store
    const isFavorite = habits.favorites.has(storeNumber)
    return {
      store,
      status,
      problem,
      distance: km === null ? null : Math.round((km / KM_PER[unit]) * 10) / 10,
      isFavorite,
      isPrevious: habits.previous.has(storeNumber),
      reason: isFavorite ? 'FAVORITE' : usual === storeNumber ? 'USUAL' : 'NEARBY',
    }
  }

  function consider(store: Store, km: number | null): Located | undefined {
    if (tab !== 'nearby' && !habits[tab].has(store.storeNumber)) return undefined
    const located = describe(store, km)
    return features.every((code) => hasFeature(located, code)) ? located : undefined
  }

  const ownStores = [...new Set([...favoriteNumbers, usual ?? ''])].flatMap(
    (each) => directory.byNumber.get(each) ?? [],
  )
  return ok({ directory, ownStores, radiusKm: settings.searchRadius * KM_PER[unit], describe, consider })
}

/** Where most of their recent orders went. Of two, the one visited last. */
function findUsualStore(recentStores: string[]): string | undefined {
  const visits = new Map<string, number>()
  for (const storeNumber of recentStores) visits.set(storeNumber, (visits.get(storeNumber) ?? 0) + 1)
  return [...visits].filter(([, count]) => count >= MIN_USUAL_ORDERS).sort((a, b) => b[1] - a[1])[0]?.[0]
}
