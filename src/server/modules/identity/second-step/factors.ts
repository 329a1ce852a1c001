import { eq } from 'drizzle-orm'
import type { Factors, SecurityChange } from '#model/account'
import type { Reader, Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { announce } from '../accounts/account-emails.js'
import { type Account, lockMember, readAccount, updateMember } from '../accounts/members.js'
import { passkeys } from './tables.js'

export async function readFactors(reader: Reader, memberId: string): Promise<Factors> {
  const { mfaPhone, sealedTotpSecret, recoveryCodeHashes } = await readAccount(reader, memberId)
  const keys = await reader
    .select({ id: passkeys.id, userAgent: passkeys.userAgent, createdAt: passkeys.createdAt })
    .from(passkeys)
    .where(eq(passkeys.memberId, memberId))
    .orderBy(passkeys.createdAt)
  return {
    isEnrolled: mfaPhone !== null || sealedTotpSecret !== null || keys.length > 0,
    phoneLastFour: mfaPhone?.slice(-4) ?? null,
    hasApp: sealedTotpSecret !== null,
    passkeys: keys,
    recoveryCodesLeft: recoveryCodeHashes.length,
  }
}

/** `remove` says whether there was anything to remove. The recovery codes go with the last factor. */
export function removeFactor(
  deps: Deps,
  memberId: string,
  change: SecurityChange,
  remove: (tx: Tx, account: Account) => Promise<boolean>,
): Promise<boolean> {
  return deps.db.tx(async (tx) => {
    const account = await lockMember(tx, memberId)
    if (!(await remove(tx, account))) return false
    if (!(await readFactors(tx, memberId)).isEnrolled) await updateMember(tx, memberId, { recoveryCodeHashes: [] })
    await announce(deps, tx, account, change)
    return true
  })
}
