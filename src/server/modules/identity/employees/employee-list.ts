import { eq, sql } from 'drizzle-orm'
import type { Paged } from '#model/paged'
import { inBatches } from '#platform/database/index'
import { searchRows } from '#platform/database/matching'
import { readPage } from '#platform/database/paging'
import type { Deps } from '#platform/deps'
import { fail, ok, type Result } from '#platform/result'
import { members } from '../accounts/tables.js'
import { employees } from './tables.js'

const NUMBER = /^[A-Z0-9][A-Z0-9-]{0,29}$/

export const normalizeNumber = (typed: string): string => typed.trim().toUpperCase()

/** Takes a pasted list, all or nothing. Returns how many were new. */
export async function addEmployeeNumbers(
  deps: Deps,
  pasted: string,
): Promise<Result<number, { code: 'BAD_EMPLOYEE_NUMBER'; number: string }>> {
  const typed = pasted.split(/[\r\n\t,;]/).map(normalizeNumber)
  const numbers = [...new Set(typed)].filter(Boolean).sort()
  const wrong = numbers.find((number) => !NUMBER.test(number))
  if (wrong) return fail({ code: 'BAD_EMPLOYEE_NUMBER', number: wrong.slice(0, 40) })

  return deps.db.tx(async (tx) => {
    let added = 0
    for (const batch of inBatches(numbers.map((number) => ({ number })))) {
      added += (await tx.insert(employees).values(batch).onConflictDoNothing().returning()).length
    }
    return ok(added)
  })
}

export async function removeEmployeeNumber(deps: Deps, number: string): Promise<void> {
  await deps.db.tx((tx) => tx.delete(employees).where(eq(employees.number, number)))
}

export async function listEmployees(
  deps: Deps,
  { q, page }: { q: string; page: number },
): Promise<Paged<{ number: string; email: string | null }>> {
  const email = sql`coalesce((select ${members.email} from ${members} where ${members.id} = ${employees.memberId}), '')`
  const matches = await searchRows(deps.db.read, { id: employees.number, texts: [employees.number, email] }, q)
  const query = deps.db.read
    .select({ number: employees.number, email: members.email })
    .from(employees)
    .leftJoin(members, eq(members.id, employees.memberId))
    .where(matches)
    .orderBy(employees.number)
  return readPage(query, page)
}
