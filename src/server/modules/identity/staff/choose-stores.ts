import type { Staff } from '#model/staff'
import { fail, ok, type Result } from '#platform/result'

export type BadStores = { code: 'STAFF_NEEDS_STORES' } | { code: 'UNKNOWN_STORES'; storeNumbers: string[] }

/** Owners and support have every store. Managers and baristas have the ones named. */
export function chooseStores(
  { role, storeNumbers }: Pick<Staff, 'role' | 'storeNumbers'>,
  knownStores: string[],
): Result<string[] | null, BadStores> {
  if (role === 'owner' || role === 'support') return ok(null)
  if (!storeNumbers?.length) return fail({ code: 'STAFF_NEEDS_STORES' })

  const unknown = storeNumbers.filter((number) => !knownStores.includes(number))
  return unknown.length > 0 ? fail({ code: 'UNKNOWN_STORES', storeNumbers: unknown }) : ok([...new Set(storeNumbers)])
}
