import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { hashPassword, verifyPassword } from '#platform/passwords'
import { fail, ok, type Result } from '#platform/result'
import { voidCodes } from '../second-step/codes.js'
import { checkOwnPassword, type PasswordFailure } from '../second-step/second-step.js'
import { announce } from './account-emails.js'
import { type Account, lockMember, readAccount, updateMember } from './members.js'
import { type BadPassword, passwordProblem } from './password-rule.js'
import { endSessions, type MemberSession } from './sessions.js'
import { voidTokens } from './tokens.js'

const REMEMBERED_PASSWORDS = 4

export type NewPasswordFailure = BadPassword | { code: 'PASSWORD_REUSED' }

/** Ends the access that other modules have given in the member's name, in the transaction that saves a password. */
export type RevokeAccess = (tx: Tx, memberId: string) => Promise<void>

export async function changePassword(
  deps: Deps,
  { id, memberId }: MemberSession,
  { currentPassword, newPassword }: { currentPassword: string; newPassword: string },
  revokeAccess: RevokeAccess,
): Promise<Result<undefined, PasswordFailure | NewPasswordFailure>> {
  const known = await checkOwnPassword(deps, memberId, currentPassword)
  if (!known.ok) return known
  const hashed = await hashNewPassword(deps, memberId, newPassword)
  if (!hashed.ok) return hashed
  await deps.db.tx(async (tx) => savePassword(deps, tx, await lockMember(tx, memberId), hashed.value, revokeAccess, id))
  return ok()
}

/** Slow, so it comes before the transaction. */
export async function hashNewPassword(
  deps: Deps,
  memberId: string,
  password: string,
): Promise<Result<string, NewPasswordFailure>> {
  const { email, passwordHashes } = await readAccount(deps.db.read, memberId)
  const problem = await passwordProblem(deps, password, email)
  if (problem) return fail(problem)
  const reuses = await Promise.all(passwordHashes.map((hash) => verifyPassword(hash, password)))
  return reuses.includes(true) ? fail({ code: 'PASSWORD_REUSED' }) : ok(await hashPassword(password))
}

/** Whatever someone with the old password had begun ends here: their sessions, links, codes and apps. */
export async function savePassword(
  deps: Deps,
  tx: Tx,
  account: Account,
  hash: string,
  revokeAccess: RevokeAccess,
  keptSessionId?: string,
): Promise<void> {
  const passwordHashes = [hash, ...account.passwordHashes].slice(0, REMEMBERED_PASSWORDS)
  await updateMember(tx, account.id, { passwordHashes })
  await endSessions(tx, account.id, { except: keptSessionId })
  await voidTokens(tx, account.id, 'reset-password')
  await voidCodes(tx, account.id)
  await revokeAccess(tx, account.id)
  await announce(deps, tx, account, 'password')
}
