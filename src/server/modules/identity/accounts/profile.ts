import { DEFAULT_LOCALE, type Locale } from '#model/locale'
import type { Deps } from '#platform/deps'
import { type Account, readAccount, updateMember } from './members.js'

type Profile = Pick<Account, 'firstName' | 'lastName' | 'birthday' | 'country'>

export async function readProfile(deps: Deps, memberId: string): Promise<Profile> {
  const { firstName, lastName, birthday, country } = await readAccount(deps.db.read, memberId)
  return { firstName, lastName, birthday, country }
}

export async function saveProfile(deps: Deps, memberId: string, profile: Profile): Promise<void> {
  await deps.db.tx((tx) => updateMember(tx, memberId, profile))
}

export async function saveLocale(deps: Deps, memberId: string, locale: Locale): Promise<void> {
  await deps.db.tx((tx) => updateMember(tx, memberId, { locale }))
}

/** The language to write to a member in. */
export async function readLocale(deps: Deps, memberId: string): Promise<Locale> {
  return (await readAccount(deps.db.read, memberId)).locale ?? DEFAULT_LOCALE
}
