import type { StaffAction } from '#model/activity'
import { findLastAction } from '#modules/settings'
import type { Deps } from '#platform/deps'

// Who froze something, when and why is on record in the staff log.

export const findAccountFreeze = (deps: Deps, memberId: string): Promise<StaffAction | undefined> =>
  findLastAction(deps, 'POST /admin/support/members/:memberId/freeze', memberId)

export const findCardFreeze = (deps: Deps, cardId: string): Promise<StaffAction | undefined> =>
  findLastAction(deps, 'POST /admin/support/cards/:cardId/block', cardId)
