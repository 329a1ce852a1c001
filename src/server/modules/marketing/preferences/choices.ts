import { eq, inArray } from 'drizzle-orm'
import type { Preferences } from '#model/preferences'
import { findMemberByEmail } from '#modules/identity'
import { members } from '#modules/identity/accounts/tables'
import type { Reader, Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { choices } from './tables.js'

/** A member, or anyone else who has given an address. */
export interface Person {
  id: string | null
  email: string
}

/** Someone without an account is only ever written to because they ticked the box at checkout. */
const GUEST_OPT_INS = { brand: false, general: true, personalized: false }

const addressKey = (deps: Deps, email: string): string => deps.secrets.sign('preferences', email)

export async function personAt(deps: Deps, email: string): Promise<Person> {
  return (await findMemberByEmail(deps.db.read, email)) ?? { id: null, email }
}

/** An address's request not to share holds for an account that is made with it later. */
export async function readPreferences(
  deps: Deps,
  { id, email }: Person,
  reader: Reader = deps.db.read,
): Promise<Preferences> {
  const address = addressKey(deps, email)
  const member = id
    ? await reader.select({ optIns: members.emailOptIns }).from(members).where(eq(members.id, id)).get()
    : undefined
  const answers = await reader
    .select()
    .from(choices)
    .where(inArray(choices.subject, [id ?? address, address]))
    .orderBy(choices.answeredAt)
  const own = answers.filter(({ subject, question }) => subject === (id ?? address) || question === 'sharing')

  const preferences = { ...(member?.optIns ?? GUEST_OPT_INS), sharing: true }
  for (const { question, isAllowed } of own) preferences[question] = isAllowed
  return preferences
}

/** Personalized email is made from a person's data, so it stops when sharing does. */
export function savePreferences(deps: Deps, person: Person, given: Partial<Preferences>): Promise<void> {
  const subject = person.id ?? addressKey(deps, person.email)
  const answers = given.sharing === false ? { ...given, personalized: false } : given
  return deps.db.tx(async (tx) => {
    for (const question of (Object.keys(answers) as (keyof Preferences)[]).sort()) {
      const answer = { isAllowed: Boolean(answers[question]), answeredAt: Date.now() }
      await tx
        .insert(choices)
        .values({ subject, question, ...answer })
        .onConflictDoUpdate({ target: [choices.subject, choices.question], set: answer })
    }
  })
}

/**
 * All that is kept is a keyed hash, so that a box once ticked as a guest doesn't bring the email back, and a
 * request not to share still holds.
 */
export async function forgetPreferences(deps: Deps, tx: Tx, { id, email }: Person & { id: string }): Promise<void> {
  const subject = addressKey(deps, email)
  const { sharing } = await readPreferences(deps, { id, email }, tx)
  const refused = sharing ? (['general'] as const) : (['general', 'sharing'] as const)
  await tx.delete(choices).where(inArray(choices.subject, [id, subject]))
  await tx
    .insert(choices)
    .values(refused.map((question) => ({ subject, question, isAllowed: false, answeredAt: Date.now() })))
}
