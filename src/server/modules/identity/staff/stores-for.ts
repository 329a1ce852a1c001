import { inArray } from 'drizzle-orm'
import type { Staff } from '#model/staff'
import { stores } from '#modules/stores/directory/tables'
import type { Tx } from '#platform/database/index'
import { fail, ok, type Result } from '#platform/result'

export type BadStores = { code: 'STAFF_NEEDS_STORES' } | { code: 'UNKNOWN_STORES'; storeNumbers: string[] }

/** Owners and support have every store. Managers and baristas have the ones named. */
export async function storesFor(
  tx: Tx,
  { role, storeNumbers }: Pick<Staff, 'role' | 'storeNumbers'>,
): Promise<Result<string[] | null, BadStores>> {
  if (role === 'owner' || role === 'support') return ok(null)
  if (!storeNumbers?.length) return fail({ code: 'STAFF_NEEDS_STORES' })

  const found = await tx
    .select({ storeNumber: stores.storeNumber })
    .from(stores)
    .where(inArray(stores.storeNumber, storeNumbers))
  const unknown = storeNumbers.filter((number) => !found.some((store) => store.storeNumber === number))
  return unknown.length > 0 ? fail({ code: 'UNKNOWN_STORES', storeNumbers: unknown }) : ok([...new Set(storeNumbers)])
}
