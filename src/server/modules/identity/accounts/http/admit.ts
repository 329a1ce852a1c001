import type { FastifyReply, FastifyRequest } from 'fastify'
import { getDeviceMark, rememberDevice, signOut, startMemberSession } from '#http/member-session'
import { flashOutcome, redirect } from '#http/respond'
import { getCustomer } from '#http/session'
import type { Factors } from '#model/account'
import type { Member } from '#model/member'
import { localPath, withQuery } from '#model/paths'
import { mergeCarts } from '#modules/sales'
import type { Deps } from '#platform/deps'
import { fail, ok, type Result } from '#platform/result'
import type { Problem } from '#views/messages/index'
import { readFactors } from '../../second-step/factors.js'
import { checkSecondStep, type Proof, textChallenge } from '../../second-step/second-step.js'
import { checkCredentials, isCurrentPassword } from '../sign-in.js'
import { getLandingPath } from './inputs.js'

// The steps of signing in, which pages and calls share.

export interface Admission {
  member: Member
  /** Set when a second step is still owed. */
  challenge?: { factors: Factors; text?: Result<undefined, Problem> }
}

/** Signs in a member who has proved all that they must. */
export async function admit(deps: Deps, reply: FastifyReply, member: Member, isRemembered: boolean): Promise<void> {
  const guest = getCustomer(reply.request)
  if (!guest.memberId) await mergeCarts(deps, guest.visitorId, member.id)
  await startMemberSession(deps, reply, member, { isRemembered, owesSecondStep: false })
  rememberDevice(deps, reply, member.email)
}

/** After a password or an SSO token. `enableMfa` has no say here: whoever has enrolled is challenged. */
export async function admitOrChallenge(
  deps: Deps,
  reply: FastifyReply,
  member: Member,
  isRemembered: boolean,
): Promise<Admission> {
  const factors = await readFactors(deps.db.read, member.id)
  if (!factors.isEnrolled) {
    await admit(deps, reply, member, isRemembered)
    return { member }
  }
  await startMemberSession(deps, reply, member, { isRemembered, owesSecondStep: true })
  // A member with something stronger gets a text only by asking for one.
  const hasOnlyPhone = !factors.hasApp && factors.passkeys.length === 0
  return { member, challenge: { factors, text: hasOnlyPhone ? await textChallenge(deps, member.id) : undefined } }
}

export async function signInByPassword(
  deps: Deps,
  reply: FastifyReply,
  { username, password, rememberMe }: { username: string; password: string; rememberMe: boolean },
): Promise<Result<Admission, Problem>> {
  const { request } = reply
  const attempt = { email: username, password, ip: request.ip, deviceMark: getDeviceMark(deps, request) }
  const checked = await checkCredentials(deps, attempt)
  if (!checked.ok) return checked

  const isRemembered = rememberMe && request.settings.showKeepMeSignedIn
  const admission = await admitOrChallenge(deps, reply, checked.value.member, isRemembered)
  if (await isCurrentPassword(deps, checked.value)) return ok(admission)
  await signOut(deps, reply)
  return fail({ code: 'INVALID_CREDENTIALS' })
}

/** Sends on someone who has passed the first step: to the second if one is owed, or else to where they were going. */
export function redirectOnward(reply: FastifyReply, { challenge }: Admission, returnUrl?: string): FastifyReply {
  if (!challenge) return redirect(reply, getLandingPath(returnUrl))
  if (challenge.text) flashOutcome(reply, challenge.text)
  return redirect(reply, withQuery('/account/signin/code', { returnUrl: localPath(returnUrl, '') }))
}

export async function finishSignIn(deps: Deps, reply: FastifyReply, proof: Proof): Promise<Result<Member, Problem>> {
  const session = getPendingSession(reply.request)
  if (!session) return fail({ code: 'SIGN_IN_FAILED' })
  const checked = await checkSecondStep(deps, session.memberId, proof)
  if (!checked.ok) return checked
  await admit(deps, reply, session.member, session.isRemembered)
  return ok(session.member)
}

/** The session of someone who has passed the first step and not yet the second. */
export function getPendingSession({ member, memberSession }: FastifyRequest): FastifyRequest['memberSession'] {
  return member ? null : memberSession
}
