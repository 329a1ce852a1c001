import { randomInt } from 'node:crypto'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { announce } from '../accounts/account-emails.js'
import { type Account, lockMember, updateMember } from '../accounts/members.js'
import { readFactors } from './factors.js'

const COUNT = 10
/** Without the characters that are misread for each other on paper. */
const ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789'

/** The codes to show, once. There are none to show if the member still has some. */
export async function ensureRecoveryCodes(deps: Deps, tx: Tx, account: Account): Promise<string[]> {
  return account.recoveryCodeHashes.length > 0 ? [] : saveNewCodes(deps, tx, account.id)
}

/** Voids the old ones. A member without a second step gets none. */
export function renewRecoveryCodes(deps: Deps, memberId: string): Promise<string[]> {
  return deps.db.tx(async (tx) => {
    const account = await lockMember(tx, memberId)
    if (!(await readFactors(tx, memberId)).isEnrolled) return []
    await announce(deps, tx, account, 'recovery-codes-made')
    return saveNewCodes(deps, tx, memberId)
  })
}

export async function takeRecoveryCode(deps: Deps, tx: Tx, account: Account, code: string): Promise<boolean> {
  const offered = hashCode(deps, account.id, code)
  if (!account.recoveryCodeHashes.includes(offered)) return false
  const recoveryCodeHashes = account.recoveryCodeHashes.filter((hash) => hash !== offered)
  await updateMember(tx, account.id, { recoveryCodeHashes })
  await announce(deps, tx, account, 'recovery-code-used')
  return true
}

async function saveNewCodes(deps: Deps, tx: Tx, memberId: string): Promise<string[]> {
  const half = (): string => Array.from({ length: 5 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('')
  const codes = Array.from({ length: COUNT }, () => `${half()}-${half()}`)
  await updateMember(tx, memberId, { recoveryCodeHashes: codes.map((code) => hashCode(deps, memberId, code)) })
  return codes
}

function hashCode(deps: Deps, memberId: string, code: string): string {
  return deps.secrets.sign('recovery-code', `${memberId} ${code.toLowerCase().replace(/[\s-]/g, '')}`)
}
