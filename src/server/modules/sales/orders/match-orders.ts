import { and, eq, type SQL } from 'drizzle-orm'
import type { Reader } from '#platform/database/index'
import { type SearchOptions, searchRows } from '#platform/database/matching'
import { normalizeEmail } from '#platform/email-address'
import { orders } from './tables.js'

const ID = /^(mem_\w+|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})$/i
/** "Edda" is a name before it is a code. */
const CODE = /^(?:(?:order )?#\s*|order |(?=.*\d))([\da-f]{4})$/i

const { id, code, customerName, email, memberId, placedAt } = orders
const HAYSTACK = { id, order: placedAt, texts: [code, customerName, email] }

/** The orders that staff mean by what they typed. What an index finds is enough, and otherwise any part will do. */
export async function matchOrders(reader: Reader, typed: string, options: SearchOptions): Promise<SQL | undefined> {
  if (!typed) return undefined
  if (ID.test(typed)) return eq(/^mem_/i.test(typed) ? memberId : id, typed.toLowerCase())

  const typedCode = CODE.exec(typed)?.[1] ?? /^[A-F]{4}$/.exec(typed)?.[0]
  const whole = typedCode
    ? eq(code, typedCode.toUpperCase())
    : typed.includes('@')
      ? eq(email, normalizeEmail(typed))
      : eq(id, typed)
  if (typedCode && typed.includes('#')) return whole
  const found = await reader.select({ id }).from(orders).where(and(options.where, whole)).limit(1).get()
  return found ? whole : searchRows(reader, HAYSTACK, typed, options)
}
