import type { FastifyReply } from 'fastify'
import { anyone, signedIn } from '#http/access'
import { checkbox } from '#http/inputs'
import { getMember, getMemberSession } from '#http/member-session'
import { flashOutcome, flashProblem, redirect } from '#http/respond'
import type { App } from '#http/types'
import { localPath, withQuery } from '#model/paths'
import type { Deps } from '#platform/deps'
import { SignInPage } from '#views/identity/accounts/sign-in'
import { type Challenge, ChallengeDialog, ReauthenticatePage } from '#views/identity/second-step/second-step'
import type { Problem } from '#views/messages/index'
import { finishSignIn, getPendingSession } from '../../accounts/http/admit.js'
import { getLandingPath, parseProof, proofFields, withReturnUrl, withStatusFor } from '../../accounts/http/inputs.js'
import { awaitedCode } from '../codes.js'
import { readFactors } from '../factors.js'
import { reauthenticate, textChallenge } from '../second-step.js'

const shown = { querystring: withReturnUrl }
const posted = { ...shown, body: proofFields.extend({ sendText: checkbox }) }

export function secondStepPages(app: App, deps: Deps): void {
  async function challengeFor(memberId: string, problem?: Problem): Promise<Challenge> {
    const isTextSent = Boolean(await awaitedCode(deps, { memberId, purpose: 'challenge' }))
    return { factors: await readFactors(deps.db.read, memberId), isTextSent, problem }
  }

  async function sendText(reply: FastifyReply, memberId: string): Promise<FastifyReply> {
    const sent = await textChallenge(deps, memberId)
    return redirect(flashOutcome(reply, sent, reply.request.site.t.secondStep.textSent), reply.request.url)
  }

  async function showOverlay(reply: FastifyReply, returnUrl?: string, problem?: Problem): Promise<FastifyReply> {
    const session = getPendingSession(reply.request)
    if (!session) {
      if (problem) flashProblem(reply, problem)
      if (reply.request.member) return redirect(reply, getLandingPath(returnUrl))
      return redirect(reply, withQuery('/account/signin', { returnUrl: localPath(returnUrl, '') }))
    }
    const typed = { username: session.member.email, rememberMe: session.isRemembered }
    return reply.page(
      <SignInPage settings={reply.request.settings} typed={typed}>
        <ChallengeDialog {...(await challengeFor(session.memberId, problem))} />
      </SignInPage>,
    )
  }

  app.get('/account/signin/code', { config: anyone, schema: shown }, ({ query }, reply) =>
    showOverlay(reply, query.returnUrl),
  )

  app.post('/account/signin/code', { config: anyone, schema: posted }, async (request, reply) => {
    const session = getPendingSession(request)
    if (session && request.body.sendText) return sendText(reply, session.memberId)
    const finished = await finishSignIn(deps, reply, parseProof(request, request.body))
    if (finished.ok) return redirect(reply, getLandingPath(request.query.returnUrl))
    return showOverlay(withStatusFor(reply, finished.error, 401), request.query.returnUrl, finished.error)
  })

  app.get('/account/reauthenticate', { config: signedIn, schema: shown }, async (request, reply) =>
    reply.page(<ReauthenticatePage {...(await challengeFor(getMember(request).id))} />),
  )

  app.post('/account/reauthenticate', { config: signedIn, schema: posted }, async (request, reply) => {
    const session = getMemberSession(request)
    if (request.body.sendText) return sendText(reply, session.memberId)
    const proved = await reauthenticate(deps, session, parseProof(request, request.body))
    if (proved.ok) return redirect(reply, getLandingPath(request.query.returnUrl))
    const challenge = await challengeFor(session.memberId, proved.error)
    return withStatusFor(reply, proved.error).page(<ReauthenticatePage {...challenge} />)
  })
}
