import { hasMarket } from '#model/markets'
import type { Deps } from '#platform/deps'
import { fail, ok, type Result } from '#platform/result'
import type { Throttled } from '#platform/throttle'
import { announce } from '../accounts/account-emails.js'
import { updateMember } from '../accounts/members.js'
import { guessing, type InvalidCode, redeemCode, voidCodes } from './codes.js'
import { removeFactor } from './factors.js'
import { ensureRecoveryCodes } from './recovery-codes.js'
import { type TextFailure, textCode } from './texts.js'

export type BadPhone = { code: 'INVALID_PHONE' | 'PHONE_NOT_SUPPORTED' }

/** The number takes the place of any other only once its code comes back. */
export async function proposePhone(
  deps: Deps,
  memberId: string,
  typed: string,
): Promise<Result<undefined, BadPhone | TextFailure>> {
  const phone = await parsePhone(typed)
  return phone.ok ? textCode(deps, { memberId, purpose: 'new-phone' }, phone.value) : phone
}

/** Returns any new recovery codes. */
export function confirmPhone(
  deps: Deps,
  memberId: string,
  code: string,
): Promise<Result<string[], InvalidCode | Throttled>> {
  return guessing(deps, memberId, () =>
    redeemCode(deps, { memberId, purpose: 'new-phone' }, code, async (tx, account, mfaPhone) => {
      await updateMember(tx, memberId, { mfaPhone })
      await voidCodes(tx, memberId)
      await announce(deps, tx, account, 'phone-added')
      return ok(await ensureRecoveryCodes(deps, tx, account))
    }),
  )
}

export function removePhone(deps: Deps, memberId: string): Promise<boolean> {
  return removeFactor(deps, memberId, 'phone-removed', async (tx, { mfaPhone }) => {
    await updateMember(tx, memberId, { mfaPhone: null })
    await voidCodes(tx, memberId)
    return mfaPhone !== null
  })
}

/** `+1` also covers the Caribbean and premium lines, which is where fraudsters collect their fees. */
export async function parsePhone(typed: string): Promise<Result<string, BadPhone>> {
  const { parsePhoneNumberFromString } = await import('libphonenumber-js/max')
  const phone = parsePhoneNumberFromString(typed.trim(), { defaultCountry: 'US', extract: false })
  if (!phone?.isValid() || phone.ext) return fail({ code: 'INVALID_PHONE' })
  const isSupported = hasMarket(phone.country) && phone.getType()?.endsWith('MOBILE')
  return isSupported ? ok(phone.number) : fail({ code: 'PHONE_NOT_SUPPORTED' })
}
