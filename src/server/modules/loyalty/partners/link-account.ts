import { and, eq, gt } from 'drizzle-orm'
import type { Member } from '#model/member'
import { HOTEL, type LINK_FAILURES, type Program, partnerPath } from '#model/partners'
import { MINUTE } from '#platform/clock'
import type { Deps } from '#platform/deps'
import { authorizationUrl, subjectForCode } from '#platform/gateways/partner'
import { newToken, sha256 } from '#platform/ids'
import { fail, ok, type Result } from '#platform/result'
import { findConnection } from './connections.js'
import { tellPartner } from './events.js'
import { findLink, matchLink } from './links.js'
import { MILES_PROGRAM } from './programs.js'
import { scheduleReloadReport } from './report-reloads.js'
import { partnerAttempts, partnerLinks, partnerStays } from './tables.js'

const ATTEMPT_LIFETIME_MS = 15 * MINUTE

export type LinkFailure = { code: 'ALREADY_LINKED' | (typeof LINK_FAILURES)[number] }

/** Returns the address at the partner where the member approves. */
export async function beginLink(deps: Deps, member: Member, program: Program): Promise<Result<string, LinkFailure>> {
  if (program === HOTEL && member.country !== 'US') return fail({ code: 'PARTNER_US_ONLY' })
  if (await findLink(deps.db.read, member.id, program)) return fail({ code: 'ALREADY_LINKED' })
  const connection = await findConnection(deps, program)
  if (!connection) return fail({ code: 'PARTNER_UNAVAILABLE' })

  const state = newToken()
  const set = { stateHash: sha256(state), expiresAt: deps.clock.now() + ATTEMPT_LIFETIME_MS }
  await deps.db.tx((tx) =>
    tx
      .insert(partnerAttempts)
      .values({ memberId: member.id, program, ...set })
      .onConflictDoUpdate({ target: [partnerAttempts.memberId, partnerAttempts.program], set }),
  )
  return ok(authorizationUrl(connection, state, readLinkAttempt(deps, program, state)))
}

/** A state works once, and only for the member who began with it. */
export async function finishLink(
  deps: Deps,
  memberId: string,
  program: Program,
  { state, code }: { state: string; code?: string },
): Promise<Result<undefined, LinkFailure>> {
  const isTheirs = and(
    eq(partnerAttempts.memberId, memberId),
    eq(partnerAttempts.program, program),
    eq(partnerAttempts.stateHash, sha256(state)),
    gt(partnerAttempts.expiresAt, deps.clock.now()),
  )
  const [attempt] = await deps.db.tx((tx) => tx.delete(partnerAttempts).where(isTheirs).returning())
  if (await findLink(deps.db.read, memberId, program)) return fail({ code: 'ALREADY_LINKED' })
  if (!attempt || !code) return fail({ code: 'LINK_NOT_APPROVED' })

  const connection = await findConnection(deps, program)
  const subject =
    connection &&
    (await subjectForCode(connection, code, readLinkAttempt(deps, program, state)).catch((err) =>
      deps.log.warn({ err, program }, 'A partner did not complete a link'),
    ))
  if (!subject) return fail({ code: 'PARTNER_UNAVAILABLE' })

  return deps.db.tx(async (tx) => {
    const link = { memberId, program, subject, linkedAt: deps.clock.now() }
    const [added] = await tx.insert(partnerLinks).values(link).onConflictDoNothing().returning()
    if (!added) return fail({ code: 'LINKED_ELSEWHERE' })
    if (program === MILES_PROGRAM) await scheduleReloadReport(deps, tx)
    return ok()
  })
}

export function unlink(
  deps: Deps,
  memberId: string,
  program: Program,
): Promise<Result<undefined, { code: 'PARTNER_NOT_LINKED' }>> {
  return deps.db.tx(async (tx) => {
    const [link] = await tx.delete(partnerLinks).where(matchLink(memberId, program)).returning()
    if (!link) return fail({ code: 'PARTNER_NOT_LINKED' })
    if (program === HOTEL) await tx.delete(partnerStays).where(eq(partnerStays.memberId, memberId))
    await tellPartner(deps, tx, link, String(link.linkedAt), { type: 'unlinked' })
    return ok()
  })
}

/** The verifier is a keyed hash of the state, so it needn't be stored and can't be told from the address. */
function readLinkAttempt(deps: Deps, program: Program, state: string) {
  return {
    redirectUri: deps.env.publicUrl + partnerPath(program, 'callback'),
    verifier: deps.secrets.sign('partner-verifier', state),
  }
}
