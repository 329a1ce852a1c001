import type { MemberData } from '#platform/member-data'
import { favoriteStoreNumbers } from './locator/favorites.js'
import { favoriteStores } from './locator/tables.js'

export const memberData: MemberData = {
  export: async ({ db }, { id }) => ({ favoriteStores: await favoriteStoreNumbers(db.read, id) }),
  deleted: [favoriteStores],
}
