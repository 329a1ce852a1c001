import assert from 'node:assert/strict'
import { and, eq, inArray, isNull } from 'drizzle-orm'
import { DEFAULT_LOCALE, type Locale } from '#model/locale'
import type { Member } from '#model/member'
import type { Reader, Tx } from '#platform/database/index'
import { type Given, preparedRow } from '#platform/database/prepared'
import { lockRow } from '#platform/database/prepared-writes'
import type { Deps } from '#platform/deps'
import { normalizeEmail } from '#platform/email-address'
import { pick } from '#platform/pick'
import { fail, ok, type Result } from '#platform/result'
import { nameKeys } from './name-keys.js'
import { members } from './tables.js'

export type Account = typeof members.$inferSelect

/** The columns that make a `Member`, which holds nothing secret. */
export const memberColumns = pick(members, [
  'id',
  'email',
  'firstName',
  'lastName',
  'emailConfirmed',
  'country',
  'locale',
])

export const findMember: (reader: Reader, id: string) => Promise<Member | undefined> = preparedRow(
  (reader: Reader, id: Given<string>) =>
    reader
      .select(memberColumns)
      .from(members)
      .where(and(eq(members.id, id), isNull(members.erasedAt))),
)

/** As `lockMember`, for a caller that has no use for the row. */
export const waitForMember = (tx: Tx, id: string): Promise<void> => lockRow(tx, members, id)

export function findMemberByEmail(reader: Reader, email: string): Promise<Member | undefined> {
  return reader
    .select(memberColumns)
    .from(members)
    .where(and(eq(members.email, normalizeEmail(email)), isNull(members.erasedAt)))
    .get()
}

export async function readAccount(reader: Reader, id: string): Promise<Account> {
  const account = await reader.select().from(members).where(eq(members.id, id)).get()
  assert(account, `No member ${id}`)
  return account
}

/** Take this before reading and then writing anything that is the member's. */
export function lockMember(tx: Tx, id: string): Promise<Account> {
  return updateMember(tx, id, { id })
}

export function lockMembersAt(tx: Tx, emails: string[]): Promise<Member[]> {
  const { emailConfirmed } = members
  return tx.update(members).set({ emailConfirmed }).where(inArray(members.email, emails)).returning(memberColumns)
}

export async function updateMember(tx: Tx, id: string, change: Partial<Account>): Promise<Account> {
  const [account] = await tx
    .update(members)
    .set({ ...change, ...nameKeys(change) })
    .where(eq(members.id, id))
    .returning()
  assert(account, `No member ${id}`)
  return account
}

type Profile = Pick<Account, 'firstName' | 'lastName' | 'birthday' | 'country' | 'locale'>

export async function saveProfile(deps: Deps, memberId: string, change: Partial<Profile>): Promise<void> {
  await deps.db.tx((tx) => updateMember(tx, memberId, change))
}

/** The language to write to a member in. */
export async function readLocale(deps: Deps, memberId: string): Promise<Locale> {
  return (await readAccount(deps.db.read, memberId)).locale ?? DEFAULT_LOCALE
}

export type Frozen = { code: 'ACCOUNT_FROZEN' }

/** The last step of each way to sign in, so that only someone with the credentials learns of a freeze. */
export async function unlessFrozen<T>(reader: Reader, memberId: string, value: T): Promise<Result<T, Frozen>> {
  return (await readAccount(reader, memberId)).frozenAt === null ? ok(value) : fail({ code: 'ACCOUNT_FROZEN' })
}
