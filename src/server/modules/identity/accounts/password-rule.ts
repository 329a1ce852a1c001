import { PASSWORD_LENGTH } from '#model/member'
import { readSettings } from '#modules/settings'
import type { Deps } from '#platform/deps'
import { fold } from '#platform/text'

export type BadPassword =
  { code: 'PASSWORD_MISSING' } | { code: 'PASSWORD_UNFIT'; reason: 'short' | 'long' | 'common' | 'personal' }

/** What must be left of a password once the names that a guesser would try are taken out of it. */
const MIN_OWN_CHARACTERS = 6

let commonPasswords: Promise<Set<string>> | undefined

/** Length and guessability are the only rules: any characters will do. */
export async function passwordProblem(deps: Deps, password: string, email: string): Promise<BadPassword | null> {
  const { length } = [...password.normalize('NFC')]
  if (length === 0) return { code: 'PASSWORD_MISSING' }
  if (length < PASSWORD_LENGTH.min) return { code: 'PASSWORD_UNFIT', reason: 'short' }
  if (length > PASSWORD_LENGTH.max) return { code: 'PASSWORD_UNFIT', reason: 'long' }
  if (await isCommon(password)) return { code: 'PASSWORD_UNFIT', reason: 'common' }
  const names = [email, email.split('@')[0] ?? '', (await readSettings(deps)).brandName]
  return names.some((name) => isBuiltFrom(password, name)) ? { code: 'PASSWORD_UNFIT', reason: 'personal' } : null
}

async function isCommon(password: string): Promise<boolean> {
  commonPasswords ??= import('@zxcvbn-ts/language-common').then(
    ({ dictionary }) => new Set(dictionary['passwords-common']),
  )
  const isRepetition = /^(.{1,4})\1+$/su.test(password)
  return isRepetition || (await commonPasswords).has(password.toLowerCase())
}

function isBuiltFrom(password: string, name: string): boolean {
  const [whole = '', part = ''] = [password, name].map((text) => fold(text).replaceAll(' ', ''))
  return part.length >= 3 && whole.includes(part) && whole.replaceAll(part, '').length < MIN_OWN_CHARACTERS
}
