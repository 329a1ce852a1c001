import { eq } from 'drizzle-orm'
import type { SQLiteColumn, SQLiteTable } from 'drizzle-orm/sqlite-core'
import type { Member } from '#model/member'
import type { Tx } from './database/index.js'
import type { Deps } from './deps.js'
import { events } from './events/tables.js'
import { sandboxMessages } from './gateways/tables.js'
import { jobs } from './jobs/tables.js'

type MemberTable = SQLiteTable & { memberId: SQLiteColumn }
type Exception = [reason: string, ...tables: SQLiteTable[]]

/**
 * What one module holds of a member. Each table that can lead to one is in `deleted`, `unlinked`, `erased` or `kept`,
 * and is in the download unless it is also in `notExported`. A test holds every module to both.
 */
export interface MemberData {
  /** Sections of the download, without the secrets that guard them. Amounts are in cents. */
  export?(deps: Deps, member: Member): Promise<object>
  /** Erases the rows that are locked before the member's own. The deletion may yet be refused, and then rolls back. */
  eraseFirst?(tx: Tx, memberId: string): Promise<void>
  /** Runs under the locks of the member and their cards, while the modules below still have their data. */
  erase?(deps: Deps, tx: Tx, member: Member): Promise<void>
  /** Those two functions delete the member's rows in these, or leave nothing personal in them. */
  erased?: SQLiteTable[]
  /** After `erase`, the member's rows in these are deleted, in this order. */
  deleted?: MemberTable[]
  /** And their rows in these become nobody's. */
  unlinked?: MemberTable[]
  kept?: Exception[]
  notExported?: Exception[]
}

export const platformMemberData: MemberData = {
  kept: [
    ['An event holds only ids, amounts and times, and goes once every reader has read it', events],
    ['A job holds ids or a sealed message, and goes once it is done or is 90 days past being given up', jobs],
    ["It stands for the customer's own inbox, and is empty in live mode", sandboxMessages],
  ],
  notExported: [['It is work in progress, or a message that the member was sent', events, jobs, sandboxMessages]],
}

/** `holders` run from the top module down, so the download begins with the account. */
export async function exportMemberData(deps: Deps, holders: MemberData[], member: Member): Promise<object> {
  const sections = {}
  for (const holder of holders.toReversed()) Object.assign(sections, await holder.export?.(deps, member))
  return sections
}

export async function eraseMemberData(deps: Deps, tx: Tx, holders: MemberData[], member: Member): Promise<void> {
  for (const { erase, deleted = [], unlinked = [] } of holders) {
    await erase?.(deps, tx, member)
    for (const table of deleted) await tx.delete(table).where(eq(table.memberId, member.id))
    for (const table of unlinked) await tx.update(table).set({ memberId: null }).where(eq(table.memberId, member.id))
  }
}
