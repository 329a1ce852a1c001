import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import { anyone, signedIn } from '#http/access'
import { getMember } from '#http/member-session'
import { flashProblem, redirect } from '#http/respond'
import type { App } from '#http/types'
import { MEMBER_HOME } from '#model/member'
import { withQuery } from '#model/paths'
import type { Deps } from '#platform/deps'
import { fail } from '#platform/result'
import { ConfirmEmailPage, OutcomePage } from '#views/identity/accounts/outcomes'
import { confirmEmail, memberToConfirm, resendConfirmation } from '../email-address.js'
import { signInByPassword } from '../http/admit.js'
import { typed, withStatusFor, withToken } from '../http/inputs.js'

const link = { config: { ...anyone, isOneTime: true }, schema: { params: withToken } }

export function confirmEmailPages(app: App, deps: Deps): void {
  async function confirm(reply: FastifyReply, token: string): Promise<FastifyReply> {
    const { ok } = await confirmEmail(deps, token, reply.request.memberSession?.id)
    return reply.status(ok ? 200 : 410).page(<OutcomePage name={ok ? 'emailConfirmed' : 'confirmationExpired'} />)
  }

  // A stranger may have joined with the address, and what waits for it must not go to them. So the link confirms only
  // for someone who is signed in to the account.
  app.get('/account/confirm-email/:token', link, async ({ params, member }, reply) => {
    const holder = await memberToConfirm(deps, params.token)
    if (holder && holder.id !== member?.id) return reply.page(<ConfirmEmailPage email={holder.email} />)
    return confirm(reply, params.token)
  })

  const proof = { config: anyone, schema: { params: withToken, body: z.object({ password: typed }).prefault({}) } }
  app.post('/account/confirm-email/:token', proof, async ({ params: { token }, body: { password }, member }, reply) => {
    const holder = await memberToConfirm(deps, token)
    if (!holder || holder.id === member?.id) return confirm(reply, token)

    const admitted = password
      ? await signInByPassword(deps, reply, { username: holder.email, password, rememberMe: false })
      : fail({ code: 'PASSWORD_REQUIRED' })
    if (!admitted.ok)
      return withStatusFor(reply, admitted.error, 401).page(
        <ConfirmEmailPage email={holder.email} problem={admitted.error} />,
      )
    const { challenge } = admitted.value
    if (!challenge) return confirm(reply, token)
    if (challenge.text?.ok === false) flashProblem(reply, challenge.text.error)
    return redirect(reply, withQuery('/account/signin/code', { returnUrl: `/account/confirm-email/${token}` }))
  })

  app.post('/account/confirm-email', { config: signedIn }, async (request, reply) => {
    const member = getMember(request)
    if (member.emailConfirmed) return redirect(reply, MEMBER_HOME)
    const sent = await resendConfirmation(deps, member)
    if (sent.ok) reply.notice({ text: request.site.t.confirmEmail.sent(member.email) })
    else flashProblem(reply, sent.error)
    return redirect(reply, MEMBER_HOME)
  })
}
