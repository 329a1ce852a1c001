import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import { anyone, signedIn } from '#http/access'
import { perMinute } from '#http/limits'
import { getMemberSession, signOut } from '#http/member-session'
import { errorBody, refuse } from '#http/respond'
import type { App } from '#http/types'
import type { Deps } from '#platform/deps'
import type { Problem } from '#views/messages/index'
import { reauthenticate, textChallenge } from '../../second-step/second-step.js'
import { exchangeSsoToken } from '../../sso/exchange-sso-token.js'
import { type Admission, admitOrChallenge, finishSignIn, signInByPassword } from '../http/admit.js'
import {
  getLandingPath,
  parseProof,
  proofFields,
  typed,
  withReturnUrl,
  withStatusFor,
  withToken,
} from '../http/inputs.js'

const BASE = '/apiproxy/v1/account'

const body = z.object({ username: typed, password: typed, rememberMe: z.boolean().default(false) })
const proof = { body: proofFields }

export function signInCalls(app: App, deps: Deps): void {
  app.post(`${BASE}/signin`, { config: anyone, schema: { body } }, async (request, reply) => {
    if (!request.body.username.trim()) return refuseSignIn(reply, { code: 'USERNAME_REQUIRED' }, 400)
    if (!request.body.password) return refuseSignIn(reply, { code: 'PASSWORD_REQUIRED' }, 400)
    const admitted = await signInByPassword(deps, reply, request.body)
    if (!admitted.ok) return refuseSignIn(reply, admitted.error)
    const { member, challenge } = admitted.value
    return challenge ? askForCode(reply, challenge) : { userExId: member.id }
  })

  app.post(`${BASE}/signin/code`, { config: anyone, schema: proof }, async (request, reply) => {
    const finished = await finishSignIn(deps, reply, parseProof(request, request.body))
    return finished.ok ? { userExId: finished.value.id } : refuseSignIn(reply, finished.error)
  })

  const sso = { config: { ...anyone, ...perMinute(60) }, schema: { params: withToken, querystring: withReturnUrl } }
  app.post(`${BASE}/signin/sso/:token`, sso, async ({ params, query }, reply) => {
    const exchanged = await exchangeSsoToken(deps, params.token)
    if (!exchanged.ok) return refuse(reply, 401, exchanged.error)
    const { challenge } = await admitOrChallenge(deps, reply, exchanged.value, false)
    return challenge ? askForCode(reply, challenge) : { returnUrl: getLandingPath(query.returnUrl) }
  })

  // Both halfway through signing in and before re-authenticating.
  app.post(`${BASE}/send-code`, { config: anyone }, async ({ memberSession }, reply) => {
    if (!memberSession) return refuse(reply, 401, { code: 'SIGN_IN_REQUIRED' })
    const sent = await textChallenge(deps, memberSession.memberId)
    return sent.ok ? {} : withStatusFor(reply, sent.error).send(errorBody(reply.request, sent.error))
  })

  app.post(`${BASE}/reauthenticate`, { config: signedIn, schema: proof }, async (request, reply) => {
    const proved = await reauthenticate(deps, getMemberSession(request), parseProof(request, request.body))
    return proved.ok ? {} : withStatusFor(reply, proved.error).send(errorBody(request, proved.error))
  })

  app.post(`${BASE}/signout`, { config: anyone }, async (_, reply) => {
    await signOut(deps, reply)
    return {}
  })
}

/** Sign-in has an error shape of its own, in which `error` is the code. */
function refuseSignIn(reply: FastifyReply, problem: Problem, status = 401): FastifyReply {
  const { code, message } = errorBody(reply.request, problem).error
  return withStatusFor(reply, problem, status).send({ error: code, messageId: code, message })
}

function askForCode(reply: FastifyReply, { factors, text }: NonNullable<Admission['challenge']>): FastifyReply {
  const { settings, site } = reply.request
  const phoneSmsState = text ? (text.ok ? 'sent' : 'unavailable') : 'not_sent'
  const methods = [
    factors.phoneLastFour && { id: 'sms', phoneNumber: site.t.mfa.maskedPhone(factors.phoneLastFour), phoneSmsState },
    factors.hasApp && { id: 'totp' },
    factors.passkeys.length > 0 && { id: 'passkey' },
  ]
  return reply.status(401).send({
    error: settings.mfaChallengeCode,
    messageId: 'MFA_REQUIRED',
    message: site.t.secondStep.title,
    mfaChallengeMethods: methods.filter(Boolean),
  })
}
