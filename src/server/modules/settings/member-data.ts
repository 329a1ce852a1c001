import type { MemberData } from '#platform/member-data'
import { staffActions } from './activity/tables.js'

export const memberData: MemberData = {
  kept: [['It answers for what staff did, and knows a member only by id', staffActions]],
  notExported: [['It is a record of staff', staffActions]],
}
