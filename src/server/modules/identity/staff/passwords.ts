import { and, eq, type SQL } from 'drizzle-orm'
import type { Staff } from '#model/staff'
import type { Deps } from '#platform/deps'
import { hashPassword } from '#platform/passwords'
import { fail, ok, type Result } from '#platform/result'
import { type BadPassword, passwordProblem } from '../accounts/password-rule.js'
import type { PasswordAttempt } from '../accounts/sign-in.js'
import { findInvited, isLiveInvitation } from './invitations.js'
import { checkStaffPassword, type WrongPassword } from './sign-in.js'
import { endSessions, toStaff } from './staff.js'
import { staff } from './tables.js'

type Expired = { code: 'INVITATION_EXPIRED' }

export async function acceptInvitation(
  deps: Deps,
  token: string,
  password: string,
): Promise<Result<Staff, BadPassword | Expired>> {
  const person = await findInvited(deps, token)
  return person ? setPassword(deps, person, password, isLiveInvitation(token)) : fail({ code: 'INVITATION_EXPIRED' })
}

/** Ends every session, so the caller starts a new one with the result. */
export async function changeStaffPassword(
  deps: Deps,
  current: PasswordAttempt,
  password: string,
): Promise<Result<Staff, BadPassword | WrongPassword | Expired>> {
  const checked = await checkStaffPassword(deps, current)
  return checked.ok
    ? setPassword(deps, checked.value, password, eq(staff.sessionEpoch, checked.value.sessionEpoch))
    : checked
}

async function setPassword(
  deps: Deps,
  person: Staff,
  password: string,
  stillHolds: SQL | undefined,
): Promise<Result<Staff, BadPassword | Expired>> {
  const problem = await passwordProblem(deps, password, person.email)
  if (problem) return fail(problem)

  const usedUp = { invitationHash: null, invitationExpiresAt: null }
  const change = { passwordHash: await hashPassword(password), ...usedUp, ...endSessions }
  const isStillTheirs = and(eq(staff.id, person.id), stillHolds)
  const [row] = await deps.db.tx((tx) => tx.update(staff).set(change).where(isStillTheirs).returning())
  return row ? ok(toStaff(row)) : fail({ code: 'INVITATION_EXPIRED' })
}
