import { and, eq } from 'drizzle-orm'
import type { Member } from '#model/member'
import { MINUTE, SECOND } from '#platform/clock'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { fail, type Result } from '#platform/result'
import { type Frozen, findMember, findMemberByEmail, unlessFrozen } from '../accounts/members.js'
import { spendNonce } from '../accounts/tokens.js'
import { type SsoClaims, verifySsoToken } from './sso-token.js'
import { ssoLinks } from './tables.js'

const REFUSED = fail({ code: 'SIGN_IN_FAILED' })

type Exchanged = Result<Member, typeof REFUSED.error | Frozen>

/** Stands in for the password only: a member with a second step still owes it. */
export async function exchangeSsoToken(deps: Deps, token: string): Promise<Exchanged> {
  const claims = await verifySsoToken(deps, token)
  if (!claims) return REFUSED

  return deps.db.tx(async (tx): Promise<Exchanged> => {
    // Kept a little longer than the token lives, for nodes whose clocks differ.
    const forgetAt = Math.ceil(claims.exp) * SECOND + 5 * MINUTE
    if (!(await spendNonce(tx, `${claims.issuerId} ${claims.jti}`, forgetAt))) return REFUSED
    const member = (await linkedMember(tx, claims)) ?? (await linkByEmail(tx, claims))
    return member ? unlessFrozen(tx, member.id, member) : REFUSED
  })
}

async function linkedMember(tx: Tx, { issuerId, sub = '' }: SsoClaims): Promise<Member | undefined> {
  const isTheirs = and(eq(ssoLinks.issuerId, issuerId), eq(ssoLinks.subject, sub))
  const link = await tx.select().from(ssoLinks).where(isTheirs).get()
  return link && findMember(tx, link.memberId)
}

/** Both sides must have proved the address, or someone could lie in wait with an account in another's name. */
async function linkByEmail(tx: Tx, { issuerId, sub, email, email_verified }: SsoClaims): Promise<Member | undefined> {
  const member = email && email_verified === true ? await findMemberByEmail(tx, email) : undefined
  if (!member?.emailConfirmed) return undefined
  if (sub) await tx.insert(ssoLinks).values({ issuerId, subject: sub, memberId: member.id }).onConflictDoNothing()
  return member
}
