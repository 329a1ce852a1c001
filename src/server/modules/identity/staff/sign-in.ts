import { and, eq, isNull, lt, or } from 'drizzle-orm'
import type { Staff } from '#model/staff'
import { HOUR, MINUTE } from '#platform/clock'
import type { Deps } from '#platform/deps'
import { normalizeEmail } from '#platform/email-address'
import { verifyPassword } from '#platform/passwords'
import { fail, ok, type Result } from '#platform/result'
import { limit, type Throttled, throttled, toNetwork } from '#platform/throttle'
import { verifyTotp } from '#platform/totp'
import type { PasswordAttempt } from '../accounts/sign-in.js'
import { rowByEmail, toStaff } from './staff.js'
import { staff } from './tables.js'

const byNetwork = limit('staff-password-network', 50, 15 * MINUTE)
const byAccountAndNetwork = limit('staff-password-account-network', 10, 15 * MINUTE)
const byAccount = limit('staff-password-account', 60, HOUR)
const byKnownDevice = limit('staff-password-device', 10, 15 * MINUTE)
const codesByAccount = limit('staff-code', 10, 15 * MINUTE)

export type WrongPassword = Throttled | { code: 'INVALID_CREDENTIALS' }

/** Known and unknown addresses get the same answer. A browser that has signed in before can't be locked out by others. */
export function checkStaffPassword(deps: Deps, attempt: PasswordAttempt): Promise<Result<Staff, WrongPassword>> {
  const email = normalizeEmail(attempt.email)
  const network = toNetwork(attempt.ip)
  const quotas =
    attempt.deviceMark === staffDeviceMark(deps, email)
      ? [byKnownDevice(email)]
      : [byNetwork(network), byAccountAndNetwork(email, network), byAccount(email)]

  return throttled(deps, quotas, async () => {
    const row = await rowByEmail(deps.db.read, email)
    const matches = await verifyPassword(row?.passwordHash, attempt.password)
    return row && matches ? ok(toStaff(row)) : fail({ code: 'INVALID_CREDENTIALS' })
  })
}

export function staffDeviceMark(deps: Deps, email: string): string {
  return deps.secrets.sign('known-staff-device', email)
}

/** What is owed after the password. With real money, whoever can reach every account needs a second factor. */
export function getSecondStep(deps: Deps, person: Staff): 'code' | 'enrol' | null {
  if (person.hasSecondFactor) return 'code'
  return deps.mode === 'live' && (person.role === 'owner' || person.role === 'support') ? 'enrol' : null
}

/** Each code works once. With `newSecret`, a right code also makes that the person's authenticator. */
export function checkStaffCode(
  deps: Deps,
  person: Staff,
  code: string,
  newSecret?: string,
): Promise<Result<Staff, Throttled | { code: 'WRONG_STAFF_CODE' }>> {
  return throttled(deps, [codesByAccount(person.id)], async () => {
    const stored = (await rowByEmail(deps.db.read, person.email))?.sealedTotpSecret
    const secret = stored ? deps.secrets.unseal(stored) : newSecret
    const step = secret ? verifyTotp(secret, code) : null
    if (!secret || step === null) return fail({ code: 'WRONG_STAFF_CODE' })

    const isUnused = or(isNull(staff.lastTotpStep), lt(staff.lastTotpStep, step))
    const isStillTheirs = and(eq(staff.id, person.id), eq(staff.sessionEpoch, person.sessionEpoch), isUnused)
    const change = { lastTotpStep: step, sealedTotpSecret: stored ?? deps.secrets.seal(secret) }
    const [row] = await deps.db.tx((tx) => tx.update(staff).set(change).where(isStillTheirs).returning())
    return row ? ok(toStaff(row)) : fail({ code: 'WRONG_STAFF_CODE' })
  })
}
