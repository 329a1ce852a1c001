import { and, eq, gt } from 'drizzle-orm'
import { z } from 'zod'
import type { Deps } from '#platform/deps'
import { enqueue, jobType } from '#platform/jobs/queue'
import { searchKey } from '#platform/text'
import { members } from './tables.js'

const MEMBERS_A_JOB = 500

type NameKeys = { firstNameKey?: string; lastNameKey?: string }

/** Goes with every write of a member's names. */
export function nameKeys({ firstName, lastName }: { firstName?: string; lastName?: string }): NameKeys {
  return {
    ...(firstName !== undefined && { firstNameKey: searchKey(firstName) }),
    ...(lastName !== undefined && { lastNameKey: searchKey(lastName) }),
  }
}

/** A migration queues it, since SQL can't take accents off. */
export const foldNamesJob = jobType('accounts.fold-names', z.object({ after: z.string() }))

export function foldNames(deps: Deps, { after }: { after: string }): Promise<void> {
  const { id, firstName, lastName, firstNameKey, lastNameKey } = members
  return deps.db.tx(async (tx) => {
    const page = await tx
      .select({ id, firstName, lastName, firstNameKey, lastNameKey })
      .from(members)
      .where(gt(id, after))
      .orderBy(id)
      .limit(MEMBERS_A_JOB)
    for (const member of page) {
      const keys = nameKeys(member)
      if (keys.firstNameKey === member.firstNameKey && keys.lastNameKey === member.lastNameKey) continue
      const isUnchanged = and(eq(id, member.id), eq(firstName, member.firstName), eq(lastName, member.lastName))
      await tx.update(members).set(keys).where(isUnchanged)
    }
    const last = page[MEMBERS_A_JOB - 1]
    if (last) await enqueue(deps, tx, foldNamesJob, { after: last.id }, { runAt: deps.clock.now() })
  })
}
