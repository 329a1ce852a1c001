import { MINUTE } from '#platform/clock'
import type { Deps } from '#platform/deps'
import { verifyPassword } from '#platform/passwords'
import { fail, ok, type Result } from '#platform/result'
import { limit, type Throttled, throttled } from '#platform/throttle'
import { lockMember, readAccount } from '../accounts/members.js'
import { type MemberSession, markProved } from '../accounts/sessions.js'
import { takeAppCode } from './authenticator.js'
import { guessing, type InvalidCode, redeemCode } from './codes.js'
import { readFactors } from './factors.js'
import { checkPasskey, type PasskeyAnswer, type PasskeyRefused } from './passkeys.js'
import { takeRecoveryCode } from './recovery-codes.js'
import { type TextFailure, textCode } from './texts.js'

const byMember = limit('password-member', 10, 15 * MINUTE)

export interface Proof {
  /** From a text message, an authenticator app or the recovery list. */
  code?: string
  passkey?: PasskeyAnswer
  password?: string
}

export type PasswordFailure = Throttled | { code: 'WRONG_PASSWORD' }
type ProofFailure = InvalidCode | PasskeyRefused | Throttled

export async function textChallenge(deps: Deps, memberId: string): Promise<Result<undefined, TextFailure>> {
  const { mfaPhone } = await readAccount(deps.db.read, memberId)
  return mfaPhone ? textCode(deps, { memberId, purpose: 'challenge' }, mfaPhone) : fail({ code: 'TEXTS_UNAVAILABLE' })
}

export async function checkSecondStep(
  deps: Deps,
  memberId: string,
  { code = '', passkey }: Proof,
): Promise<Result<undefined, ProofFailure>> {
  if (passkey) {
    const signer = await checkPasskey(deps, passkey)
    return signer.ok && signer.value.id === memberId ? ok() : fail({ code: 'PASSKEY_REFUSED' })
  }
  return guessing(deps, memberId, async () => {
    const isOwn = await deps.db.tx(async (tx) => {
      const account = await lockMember(tx, memberId)
      return (await takeAppCode(deps, tx, account, code)) || takeRecoveryCode(deps, tx, account, code)
    })
    return isOwn ? ok() : redeemCode(deps, { memberId, purpose: 'challenge' }, code, async () => ok())
  })
}

/** A member who has a second step must use it: the password alone won't do. */
export async function reauthenticate(
  deps: Deps,
  { id, memberId }: MemberSession,
  proof: Proof,
): Promise<Result<undefined, ProofFailure | PasswordFailure>> {
  const { isEnrolled } = await readFactors(deps.db.read, memberId)
  const checked = isEnrolled
    ? await checkSecondStep(deps, memberId, proof)
    : await checkOwnPassword(deps, memberId, proof.password ?? '')
  if (checked.ok) await markProved(deps, id)
  return checked
}

export function checkOwnPassword(
  deps: Deps,
  memberId: string,
  password: string,
): Promise<Result<undefined, PasswordFailure>> {
  return throttled(deps, [byMember(memberId)], async () => {
    const { passwordHashes } = await readAccount(deps.db.read, memberId)
    return (await verifyPassword(passwordHashes[0], password)) ? ok() : fail({ code: 'WRONG_PASSWORD' })
  })
}
