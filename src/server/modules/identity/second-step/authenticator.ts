import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { fail, ok, type Result } from '#platform/result'
import { verifyTotp } from '#platform/totp'
import { announce } from '../accounts/account-emails.js'
import { type Account, updateMember } from '../accounts/members.js'
import type { InvalidCode } from './codes.js'
import { removeFactor } from './factors.js'
import { ensureRecoveryCodes } from './recovery-codes.js'

/** The code shows that the app really has the secret. Returns any new recovery codes. */
export async function addAuthenticator(
  deps: Deps,
  memberId: string,
  { secret, code }: { secret: string; code: string },
): Promise<Result<string[], InvalidCode>> {
  const lastTotpStep = verifyTotp(secret, code)
  if (lastTotpStep === null) return fail({ code: 'INVALID_CODE' })
  return deps.db.tx(async (tx) => {
    const account = await updateMember(tx, memberId, { sealedTotpSecret: deps.secrets.seal(secret), lastTotpStep })
    await announce(deps, tx, account, 'app-added')
    return ok(await ensureRecoveryCodes(deps, tx, account))
  })
}

export function removeAuthenticator(deps: Deps, memberId: string): Promise<boolean> {
  return removeFactor(deps, memberId, 'app-removed', async (tx, { sealedTotpSecret }) => {
    await updateMember(tx, memberId, { sealedTotpSecret: null, lastTotpStep: null })
    return sealedTotpSecret !== null
  })
}

export async function takeAppCode(deps: Deps, tx: Tx, account: Account, code: string): Promise<boolean> {
  if (!account.sealedTotpSecret) return false
  const lastTotpStep = verifyTotp(deps.secrets.unseal(account.sealedTotpSecret), code, account.lastTotpStep)
  if (lastTotpStep !== null) await updateMember(tx, account.id, { lastTotpStep })
  return lastTotpStep !== null
}
