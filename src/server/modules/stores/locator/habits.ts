import type { Reader } from '#platform/database/index'
import { favoriteStoreNumbers } from './favorites.js'

const MIN_USUAL_ORDERS = 2

/** Store numbers. A guest has none. */
export interface Habits {
  favorites: Set<string>
  previous: Set<string>
  /** Where most of their recent orders went. Of two, the one visited last. */
  usual?: string
}

/** `recentStores` has the store of each recent order, latest first. */
export async function readHabits(reader: Reader, memberId: string | null, recentStores: string[]): Promise<Habits> {
  if (!memberId) return { favorites: new Set(), previous: new Set() }
  const visits = new Map<string, number>()
  for (const storeNumber of recentStores) visits.set(storeNumber, (visits.get(storeNumber) ?? 0) + 1)
  const [usual] = [...visits].filter(([, count]) => count >= MIN_USUAL_ORDERS).sort((a, b) => b[1] - a[1])
  return {
    favorites: new Set(await favoriteStoreNumbers(reader, memberId)),
    previous: new Set(visits.keys()),
    usual: usual?.[0],
  }
}
