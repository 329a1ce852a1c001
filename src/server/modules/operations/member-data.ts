import type { MemberData } from '#platform/member-data'
import { exportCards } from './support/export-cards.js'
import { adjustments } from './support/tables.js'

/** An adjustment of Stars is exported on the statement, with its reason. */
export const memberData: MemberData = {
  export: async (deps, member) => ({ cards: await exportCards(deps, member) }),
  kept: [['It answers for what staff gave or took, under an id that names nobody', adjustments]],
}
