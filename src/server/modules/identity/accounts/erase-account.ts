import { eq } from 'drizzle-orm'
import type { Tx } from '#platform/database/index'
import { memberCodes, passkeys } from '../second-step/tables.js'
import { ssoLinks } from '../sso/tables.js'
import { updateMember } from './members.js'
import { memberSessions, memberTokens } from './tables.js'

/** The row stays, with nothing personal in it, because the books point at its id. The address is free again. */
export async function eraseAccount(tx: Tx, id: string): Promise<void> {
  await updateMember(tx, id, {
    email: id,
    emailConfirmed: false,
    firstName: '',
    lastName: '',
    birthday: null,
    emailOptIns: { brand: false, general: false, personalized: false },
    passwordHashes: [],
    mfaPhone: null,
    importedPhone: null,
    sealedTotpSecret: null,
    recoveryCodeHashes: [],
    erasedAt: Date.now(),
  })
  for (const table of [memberSessions, memberTokens, memberCodes, passkeys, ssoLinks]) {
    await tx.delete(table).where(eq(table.memberId, id))
  }
}
