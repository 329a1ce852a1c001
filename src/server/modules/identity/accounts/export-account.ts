import { eq } from 'drizzle-orm'
import { toIsoOrNull } from '#platform/clock'
import type { Reader } from '#platform/database/index'
import { pick } from '#platform/pick'
import { memberCodes, passkeys } from '../second-step/tables.js'
import { ssoIssuers, ssoLinks } from '../sso/tables.js'
import { readAccount } from './members.js'
import { memberSessions } from './tables.js'

export async function exportAccount(reader: Reader, id: string) {
  const account = await readAccount(reader, id)
  const keys = await reader.select().from(passkeys).where(eq(passkeys.memberId, id))
  const sessions = await reader.select().from(memberSessions).where(eq(memberSessions.memberId, id))
  const codes = await reader.select().from(memberCodes).where(eq(memberCodes.memberId, id))
  const singleSignOn = await reader
    .select({ issuer: ssoIssuers.name, subject: ssoLinks.subject })
    .from(ssoLinks)
    .innerJoin(ssoIssuers, eq(ssoIssuers.id, ssoLinks.issuerId))
    .where(eq(ssoLinks.memberId, id))

  return {
    ...pick(account, ['id', 'email', 'emailConfirmed', 'firstName', 'lastName', 'country', 'locale', 'birthday']),
    emailOptInsAtJoining: account.emailOptIns,
    joinedAt: toIsoOrNull(account.createdAt),
    registrationSource: account.registrationSource,
    storageConsentAt: toIsoOrNull(account.storageConsentAt),
    invitedAt: toIsoOrNull(account.invitedAt),
    credentialsChangedAt: toIsoOrNull(account.credentialsChangedAt),
    frozenAt: toIsoOrNull(account.frozenAt),
    phone: account.mfaPhone,
    importedPhone: account.importedPhone,
    hasAuthenticatorApp: account.sealedTotpSecret !== null,
    passkeys: keys.map(({ userAgent, createdAt }) => ({ userAgent, addedAt: toIsoOrNull(createdAt) })),
    sessions: sessions.map(({ userAgent, startedAt, lastSeenAt }) => ({
      userAgent,
      startedAt: toIsoOrNull(startedAt),
      lastSeenAt: toIsoOrNull(lastSeenAt),
    })),
    singleSignOn,
    codesSent: codes.map(({ purpose, sentTo }) => ({ purpose, sentTo })),
  }
}
