import { getTableColumns } from 'drizzle-orm'
import type { Store } from '#model/store'
import { excluded, inBatches, type Tx } from '#platform/database/index'
import { directory } from './directory.js'
import { stores } from './tables.js'

const replaceEveryColumn = Object.fromEntries(Object.keys(getTableColumns(stores)).map((key) => [key, excluded(key)]))

/** Adds stores, or replaces the ones with these numbers. The caller has checked them with `storeSchema`. */
export async function saveStores(tx: Tx, given: Store[]): Promise<void> {
  await directory.revise(tx)
  for (const batch of inBatches(given)) {
    await tx.insert(stores).values(batch).onConflictDoUpdate({ target: stores.storeNumber, set: replaceEveryColumn })
  }
}
