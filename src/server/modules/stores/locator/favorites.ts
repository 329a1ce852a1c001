import { and, eq } from 'drizzle-orm'
import type { Reader } from '#platform/database/index'
import { type Given, prepared } from '#platform/database/prepared'
import type { Deps } from '#platform/deps'
import { fail, ok, type Result } from '#platform/result'
import { findStore } from '../directory/find-stores.js'
import { favoriteStores } from './tables.js'

const MAX_FAVORITES = 50

type NotFound = { code: 'STORE_NOT_FOUND' }

const selectFavorites = prepared((reader: Reader, memberId: Given<string>) =>
  reader
    .select({ storeNumber: favoriteStores.storeNumber })
    .from(favoriteStores)
    .where(eq(favoriteStores.memberId, memberId))
    .orderBy(favoriteStores.storeNumber),
)

export async function favoriteStoreNumbers(reader: Reader, memberId: string): Promise<string[]> {
  return (await selectFavorites(reader, memberId)).map(({ storeNumber }) => storeNumber)
}

export function addFavoriteStore(
  deps: Deps,
  memberId: string,
  storeNumber: string,
): Promise<Result<undefined, NotFound | { code: 'TOO_MANY_FAVORITE_STORES'; limit: number }>> {
  return deps.db.tx(async (tx) => {
    if (!(await findStore(tx, storeNumber))) return fail({ code: 'STORE_NOT_FOUND' })
    await tx.insert(favoriteStores).values({ memberId, storeNumber }).onConflictDoNothing()
    const isOverLimit = (await favoriteStoreNumbers(tx, memberId)).length > MAX_FAVORITES
    return isOverLimit ? fail({ code: 'TOO_MANY_FAVORITE_STORES', limit: MAX_FAVORITES }) : ok()
  })
}

/**
 * Some clients drop what follows a dash in a store's number. An exact match wins, and a shortened number counts when
 * it fits one favourite only. Removing a store that isn't a favourite succeeds.
 */
export function removeFavoriteStore(deps: Deps, memberId: string, given: string): Promise<Result<undefined, NotFound>> {
  return deps.db.tx(async (tx) => {
    const favorites = await favoriteStoreNumbers(tx, memberId)
    const [longer, rival] = favorites.filter((storeNumber) => storeNumber.startsWith(`${given}-`))
    const storeNumber = favorites.includes(given) ? given : !rival && longer
    if (!storeNumber) return (await findStore(tx, given)) ? ok() : fail({ code: 'STORE_NOT_FOUND' })

    await tx
      .delete(favoriteStores)
      .where(and(eq(favoriteStores.memberId, memberId), eq(favoriteStores.storeNumber, storeNumber)))
    return ok()
  })
}
