import { setImmediate as breathe } from 'node:timers/promises'
import { and, desc, eq, gte, isNull, lt, or, type SQL, type SQLWrapper, sql } from 'drizzle-orm'
import type { Found } from '#client/shared/support'
import { members } from '#domain/accounts/tables'
import { beginsWith, contains, typedWords } from '#platform/database/matching'
import type { Deps } from '#platform/deps'

const MEMBERS_A_SLICE = 2000

const { id, firstName, lastName, email, createdAt: at } = members
const known = sql`${firstName} || ' ' || ${lastName} || ' ' || ${email}`
/** Each as its index has it. */
const BEGINNINGS = [sql`lower(first_name)`, sql`lower(last_name)`, email]

async function membersWhere(deps: Deps, wanted: SQL | undefined, order: SQLWrapper, limit: number): Promise<Found[]> {
  const rows = await deps.db.read
    .select({ id, name: sql<string>`${firstName} || ' ' || ${lastName}`, email, at })
    .from(members)
    .where(and(isNull(members.erasedAt), wanted))
    .orderBy(sql`${order}`)
    .limit(limit)
  return rows.map((row) => ({ ...row, kind: 'member', amount: null }))
}

/** By a whole id or address, else by how a name or the address begins. With nothing typed, the newest. */
export async function findMembers(deps: Deps, typed: string, limit: number): Promise<Found[]> {
  const [word] = typedWords(typed)
  if (!word) return membersWhere(deps, undefined, desc(id), limit)
  const exact = await membersWhere(deps, or(eq(id, typed), eq(email, typed.toLowerCase())), id, limit)
  if (exact.length > 0) return exact

  const found = await Promise.all(
    BEGINNINGS.map((text) => membersWhere(deps, and(beginsWith(text, word), contains(known, typed)), text, limit)),
  )
  return [...new Map(found.flat().map((member) => [member.id, member])).values()].slice(0, limit)
}

/** By any part of a name or address, newest first. No index helps, so other requests get a turn between slices. */
export async function siftMembers(deps: Deps, typed: string, limit: number): Promise<Found[]> {
  const found: Found[] = []
  let isOlder: SQL | undefined
  do {
    const [last] = await deps.db.read
      .select({ id })
      .from(members)
      .where(isOlder)
      .orderBy(desc(id))
      .limit(1)
      .offset(MEMBERS_A_SLICE - 1)
    const isInSlice = and(isOlder, last && gte(id, last.id))
    found.push(...(await membersWhere(deps, and(isInSlice, contains(known, typed)), desc(id), limit - found.length)))
    isOlder = last && lt(id, last.id)
    await breathe()
  } while (isOlder && found.length < limit)
  return found
}
