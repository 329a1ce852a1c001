import { z } from 'zod'
import { STAFF_ROLES } from '#model/staff'
import { readDirectory, searchStores } from '#modules/stores'
import type { Deps } from '#platform/deps'
import type { StoreChoices } from '#views/identity/staff/console/role-fields'

const numbers = z.string().max(10_000)

/** The stores come as ticked boxes, or as one text with commas. */
export const roleFields = {
  role: z.enum(STAFF_ROLES),
  stores: z
    .union([numbers.transform((text) => text.split(/[,;\n]/)), z.array(numbers).max(500)])
    .transform((stores) => stores.map((each) => each.trim()).filter(Boolean))
    .default([]),
}

/** None for a chain with too many to tick. */
export async function storeChoices(deps: Deps): Promise<StoreChoices> {
  const { stores, hasMore } = await searchStores(deps.db.read, '')
  return hasMore ? [] : stores
}

/** Closed ones too, since staff may still look after their orders. */
export async function listStoreNumbers(deps: Deps): Promise<string[]> {
  const { stores, closed } = await readDirectory(deps.db.read)
  return [...stores, ...closed].map(({ storeNumber }) => storeNumber)
}
