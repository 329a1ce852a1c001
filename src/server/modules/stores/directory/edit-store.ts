import { eq } from 'drizzle-orm'
import type { Store } from '#model/store'
import type { Deps } from '#platform/deps'
import { type EditConflict, editVersion } from '#platform/edits'
import { fail, ok, type Result } from '#platform/result'
import { directory } from './directory.js'
import { findStore, lockStore } from './find-stores.js'
import { saveStores } from './save-stores.js'
import { stores } from './tables.js'

/** Pausing and closing have buttons of their own, so they neither get in an editor's way nor are undone by one. */
export function storeVersion(store: Store | undefined): string {
  return editVersion(store && { ...store, pausedUntil: null, isClosed: false })
}

/** Adds or replaces a store, unless it has changed since `seenVersion`. */
export function editStore(deps: Deps, store: Store, seenVersion: string): Promise<Result<undefined, EditConflict>> {
  return deps.db.tx(async (tx) => {
    await directory.revise(tx)
    await lockStore(tx, store.storeNumber)
    const current = await findStore(tx, store.storeNumber)
    if (storeVersion(current) !== seenVersion) return fail({ code: 'EDIT_CONFLICT' })
    await saveStores(tx, [
      { ...store, pausedUntil: current?.pausedUntil ?? null, isClosed: current?.isClosed ?? false },
    ])
    return ok()
  })
}

/** A closed store is hidden from customers and takes no orders. Its history and its open orders stay. */
/** For what staff change apart from the store's form. */
export function updateStore(
  deps: Deps,
  storeNumber: string,
  change: Partial<Pick<Store, 'isClosed' | 'slotCapacity' | 'stallQuantity'>>,
): Promise<void> {
  return deps.db.tx(async (tx) => {
    await directory.revise(tx)
    await tx.update(stores).set(change).where(eq(stores.storeNumber, storeNumber))
  })
}
