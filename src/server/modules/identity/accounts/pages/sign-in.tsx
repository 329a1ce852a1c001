import type { FastifyReply, FastifyRequest } from 'fastify'
import { z } from 'zod'
import { anyone } from '#http/access'
import { checkbox } from '#http/inputs'
import { perMinute } from '#http/limits'
import { signOut } from '#http/member-session'
import { flashProblem, redirect } from '#http/respond'
import type { App } from '#http/types'
import { localPath, withQuery } from '#model/paths'
import type { Deps } from '#platform/deps'
import { ok, type Result } from '#platform/result'
import { SignOutPage } from '#views/identity/accounts/outcomes'
import { SignInPage } from '#views/identity/accounts/sign-in'
import type { Problem } from '#views/messages/index'
import { checkPasskey } from '../../second-step/passkeys.js'
import { exchangeSsoToken } from '../../sso/exchange-sso-token.js'
import { type Admission, admit, admitOrChallenge, redirectOnward, signInByPassword } from '../http/admit.js'
import {
  credential,
  getLandingPath,
  parsePasskeyAnswer,
  typed,
  withReturnUrl,
  withStatusFor,
  withToken,
} from '../http/inputs.js'

const form = z.object({ username: typed, password: typed, rememberMe: checkbox, credential })
type SignInForm = z.output<typeof form>

const returning = { config: anyone, schema: { querystring: withReturnUrl } }

export function signInPages(app: App, deps: Deps): void {
  app.get('/account/signin', returning, async (request, reply) => {
    // Back, an old tab and a bookmark all lead here, and none of them asks to sign out.
    if (request.member) return redirect(reply, getLandingPath(request.query.returnUrl))
    return reply.page(<SignInPage settings={request.settings} />)
  })

  const posted = { config: anyone, schema: { querystring: withReturnUrl, body: form } }
  app.post('/account/signin', posted, async ({ body, query, settings }, reply) => {
    const again = (...problems: Problem[]) => <SignInPage settings={settings} typed={body} problems={problems} />
    const missing = body.credential ? [] : missingFrom(body)
    if (missing.length > 0) return reply.status(400).page(again(...missing))

    const admitted = await signIn(deps, reply, body)
    if (!admitted.ok) return withStatusFor(reply, admitted.error, 401).page(again(admitted.error))
    return redirectOnward(reply, admitted.value, query.returnUrl)
  })

  // No HEAD route, since a link checker would use the token up.
  const sso = { params: withToken, querystring: withReturnUrl }
  const once = { config: { ...anyone, ...perMinute(60) }, schema: sso, exposeHeadRoute: false }
  app.get('/account/signin/sso/:token', once, async ({ params, query, member }, reply) => {
    const exchanged = await exchangeSsoToken(deps, params.token)
    if (exchanged.ok)
      return redirectOnward(reply, await admitOrChallenge(deps, reply, exchanged.value, false), query.returnUrl)
    // The link is in the history of whoever it signed in.
    if (member) return redirect(reply, getLandingPath(query.returnUrl))
    flashProblem(reply, exchanged.error)
    return redirect(reply, withQuery('/account/signin', { returnUrl: localPath(query.returnUrl, '') }))
  })

  app.route({
    ...returning,
    method: ['GET', 'POST'],
    url: '/account/signout',
    async handler(request, reply) {
      if (request.member && isFromAnotherSite(request)) return reply.page(<SignOutPage />)
      await signOut(deps, reply)
      return redirect(reply, localPath(request.query.returnUrl, '/'))
    },
  })
}

function missingFrom({ username, password }: SignInForm): Problem[] {
  const problems: Problem[] = []
  if (!username.trim()) problems.push({ code: 'USERNAME_REQUIRED' })
  if (!password) problems.push({ code: 'PASSWORD_REQUIRED' })
  return problems
}

async function signIn(deps: Deps, reply: FastifyReply, body: SignInForm): Promise<Result<Admission, Problem>> {
  if (!body.credential) return signInByPassword(deps, reply, body)
  const { request } = reply
  const signer = await checkPasskey(deps, parsePasskeyAnswer(request, body.credential))
  if (!signer.ok) return signer
  await admit(deps, reply, signer.value, body.rememberMe && request.settings.showKeepMeSignedIn)
  return ok({ member: signer.value })
}

/** A link on someone else's page must not be able to sign a member out. */
function isFromAnotherSite({ headers, host }: FastifyRequest): boolean {
  const { 'sec-fetch-site': site, referer } = headers
  // Safari before 16.4 says only where the link was.
  return site ? site === 'cross-site' : referer !== undefined && URL.parse(referer)?.host !== host
}
