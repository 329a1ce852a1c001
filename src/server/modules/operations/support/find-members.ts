import { and, desc, eq, inArray, isNull, or, type SQL, type SQLWrapper, sql } from 'drizzle-orm'
import type { Found } from '#model/support'
import { findByTrigrams } from '#modules/identity'
import { members } from '#modules/identity/accounts/tables'
import { beginsWith, contains, searchRows } from '#platform/database/matching'
import type { Deps } from '#platform/deps'
import { normalizeEmail } from '#platform/email-address'
import { searchKey } from '#platform/text'

const { id, firstName, lastName, firstNameKey, lastNameKey, email, erasedAt, createdAt: at } = members

async function membersWhere(deps: Deps, wanted: SQL | undefined, order: SQLWrapper, limit: number): Promise<Found[]> {
  const rows = await deps.db.read
    .select({ id, name: sql<string>`${firstName} || ' ' || ${lastName}`, email, at })
    .from(members)
    .where(and(isNull(erasedAt), wanted))
    .orderBy(sql`${order}`)
    .limit(limit)
  return rows.map((row) => ({ ...row, kind: 'member', amount: null }))
}

/** By a whole id or address, else by how a name or the address begins. With nothing typed, the newest. */
export async function findMembers(deps: Deps, typed: string, limit: number): Promise<Found[]> {
  if (!typed) return membersWhere(deps, undefined, desc(id), limit)
  const exact = await membersWhere(deps, or(eq(id, typed), eq(email, normalizeEmail(typed))), id, limit)
  const word = typed.split(/\s+/).find(searchKey)
  if (exact.length > 0 || !word) return exact

  const hasAll = contains(sql`${firstNameKey} || ' ' || ${lastNameKey} || ' ' || ${email}`, typed)
  const found = await Promise.all([
    membersWhere(deps, and(beginsWith(firstNameKey, searchKey(word)), hasAll), firstNameKey, limit),
    membersWhere(deps, and(beginsWith(lastNameKey, searchKey(word)), hasAll), lastNameKey, limit),
    membersWhere(deps, and(beginsWith(email, normalizeEmail(word)), hasAll), email, limit),
  ])
  return [...new Map(found.flat().map((member) => [member.id, member])).values()].slice(0, limit)
}

/** By any part of a name or address, newest first. */
export async function searchMembers(deps: Deps, typed: string, limit: number): Promise<Found[]> {
  const found = await findByTrigrams(deps.db, typed)
  const haystack = { id, texts: [firstName, lastName, email] }
  const wanted = found
    ? inArray(id, found)
    : await searchRows(deps.db.read, haystack, typed, { where: isNull(erasedAt), limit })
  return membersWhere(deps, wanted, desc(id), limit)
}
