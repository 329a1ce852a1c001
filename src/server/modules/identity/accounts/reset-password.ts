import { z } from 'zod'
import { HOUR } from '#platform/clock'
import type { Deps } from '#platform/deps'
import { normalizeEmail } from '#platform/email-address'
import { enqueue, jobType } from '#platform/jobs/queue'
import { fail, ok, type Result } from '#platform/result'
import { consumeRateLimit, limit, type Throttled, toNetwork } from '#platform/throttle'
import { readFactors } from '../second-step/factors.js'
import { hashNewPassword, type NewPasswordFailure, type RevokeAccess, savePassword } from './change-password.js'
import { addressConfirmedJob } from './email-address.js'
import { findMemberByEmail, lockMember, updateMember } from './members.js'
import { emailLink, findTokenHolder } from './tokens.js'

export const offerResetJob = jobType('accounts.offer-reset', z.object({ sealedEmail: z.string() }))

const byNetwork = limit('reset-network', 30, HOUR)
const byEmail = limit('reset-email', 5, HOUR)

const EXPIRED = fail({ code: 'LINK_EXPIRED' })

/** A job looks the address up, so neither the answer nor its timing says whether there is an account. */
export async function requestReset(deps: Deps, email: string, ip: string): Promise<Result<undefined, Throttled>> {
  const allowed = await consumeRateLimit(deps, [byNetwork(toNetwork(ip))])
  // An address that is over its limit has been sent links that still work.
  if (allowed.ok && (await consumeRateLimit(deps, [byEmail(normalizeEmail(email))])).ok) {
    await deps.db.tx((tx) => enqueue(deps, tx, offerResetJob, { sealedEmail: deps.secrets.seal(email) }))
  }
  return allowed
}

export function offerReset(deps: Deps, { sealedEmail }: { sealedEmail: string }): Promise<void> {
  return deps.db.tx(async (tx) => {
    const member = await findMemberByEmail(tx, deps.secrets.unseal(sealedEmail))
    if (member) await emailLink(deps, tx, member, 'reset-password')
  })
}

export async function isLiveResetToken(deps: Deps, token: string): Promise<boolean> {
  return (await findTokenHolder(deps, deps.db.read, token, 'reset-password')) !== undefined
}

/** It signs nobody in, so a second step is still owed afterwards. Returns the member's address. */
export async function resetPassword(
  deps: Deps,
  { token, newPassword }: { token: string; newPassword: string },
  revokeAccess: RevokeAccess,
): Promise<Result<string, NewPasswordFailure | typeof EXPIRED.error>> {
  const memberId = await findTokenHolder(deps, deps.db.read, token, 'reset-password')
  if (!memberId) return EXPIRED
  const hashed = await hashNewPassword(deps, memberId, newPassword)
  if (!hashed.ok) return hashed

  return deps.db.tx(async (tx) => {
    const account = await lockMember(tx, memberId)
    if (!(await findTokenHolder(deps, tx, token, 'reset-password'))) return EXPIRED
    await savePassword(deps, tx, account, hashed.value, revokeAccess)
    // The link proves the address, unless whoever made the account could still get in with a passkey of their own.
    const emailConfirmed = account.emailConfirmed || !(await readFactors(tx, memberId)).isEnrolled
    await updateMember(tx, memberId, { emailConfirmed, credentialsChangedAt: deps.clock.now() })
    if (emailConfirmed && !account.emailConfirmed) await enqueue(deps, tx, addressConfirmedJob, { memberId })
    return ok(account.email)
  })
}
