import type { MemberData } from '#platform/member-data'
import { cardActivity } from './tables.js'

export const memberData: MemberData = {
  kept: [["An unspent balance is owed under the law of its holder's last known state", cardActivity]],
  notExported: [["It repeats the card's activity and the billing address", cardActivity]],
}
