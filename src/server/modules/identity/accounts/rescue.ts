import { eq } from 'drizzle-orm'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { passkeys } from '../second-step/tables.js'
import { announce, queueAccountEmail } from './account-emails.js'
import { updateMember } from './members.js'
import { endSessions } from './sessions.js'

// What only staff can do to an account. The member is told of each by email.

export async function setFrozen(deps: Deps, tx: Tx, memberId: string, isFrozen: boolean): Promise<void> {
  const account = await updateMember(tx, memberId, { frozenAt: isFrozen ? deps.clock.now() : null })
  await endSessions(tx, memberId)
  await queueAccountEmail(deps, tx, account, { kind: isFrozen ? 'frozen' : 'unfrozen' })
}

/** For a member who has lost every factor. Transfers pause, as they do after a password reset. */
export function clearSecondStep(deps: Deps, memberId: string): Promise<void> {
  return deps.db.tx(async (tx) => {
    const none = { mfaPhone: null, sealedTotpSecret: null, recoveryCodeHashes: [] }
    const account = await updateMember(tx, memberId, { ...none, credentialsChangedAt: deps.clock.now() })
    await tx.delete(passkeys).where(eq(passkeys.memberId, memberId))
    await endSessions(tx, memberId)
    await announce(deps, tx, account, 'second-step-cleared')
  })
}
