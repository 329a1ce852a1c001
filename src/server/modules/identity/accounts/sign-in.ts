import type { Member } from '#model/member'
import { HOUR, MINUTE } from '#platform/clock'
import type { Deps } from '#platform/deps'
import { normalizeEmail } from '#platform/email-address'
import { verifyPassword } from '#platform/passwords'
import { fail, ok, type Result } from '#platform/result'
import { limit, type Quota, type Throttled, throttled, toNetwork } from '#platform/throttle'
import { type Frozen, findMemberByEmail, lockMember, readAccount, unlessFrozen } from './members.js'

const byNetwork = limit('password-network', 100, 15 * MINUTE)
const byAccountAndNetwork = limit('password-account-network', 10, 15 * MINUTE)
const byAccount = limit('password-account', 30, HOUR)
const byKnownDevice = limit('password-device', 10, 15 * MINUTE)

export interface PasswordAttempt {
  email: string
  password: string
  ip: string
  /** What `deviceMark` or `staffDeviceMark` gave this browser when it last signed in. */
  deviceMark?: string
}

interface Checked {
  member: Member
  passwordHash: string
}

/** Known and unknown addresses get the same answer, after the same work, under the same limits. */
export async function checkCredentials(
  deps: Deps,
  attempt: PasswordAttempt,
): Promise<Result<Checked, Throttled | Frozen | { code: 'INVALID_CREDENTIALS' }>> {
  const checked = await throttled(deps, quotasFor(deps, attempt), async () => {
    const member = await findMemberByEmail(deps.db.read, attempt.email)
    const account = member && (await readAccount(deps.db.read, member.id))
    const passwordHash = account?.passwordHashes[0]
    const matches = await verifyPassword(passwordHash, attempt.password)
    return member && passwordHash && matches ? ok({ member, passwordHash }) : fail({ code: 'INVALID_CREDENTIALS' })
  })
  return checked.ok ? unlessFrozen(deps.db.read, checked.value.member.id, checked.value) : checked
}

/**
 * Ask once the session is open. A reset ends the sessions that exist, and would miss one whose old password was
 * still being checked, as an intruder who signs in over and over can make sure of.
 */
export async function isCurrentPassword(deps: Deps, { member, passwordHash }: Checked): Promise<boolean> {
  const { passwordHashes } = await deps.db.tx((tx) => lockMember(tx, member.id))
  return passwordHashes[0] === passwordHash
}

/** Shows that a browser has been this member's before. It opens nothing by itself. */
export function deviceMark(deps: Deps, email: string): string {
  return deps.secrets.sign('known-device', normalizeEmail(email))
}

/** The member's own browsers have an allowance that strangers can't use up, so nobody can lock them out. */
function quotasFor(deps: Deps, attempt: PasswordAttempt): Quota[] {
  const email = normalizeEmail(attempt.email)
  if (attempt.deviceMark === deviceMark(deps, email)) return [byKnownDevice(email)]
  const network = toNetwork(attempt.ip)
  return [byNetwork(network), byAccountAndNetwork(email, network), byAccount(email)]
}
