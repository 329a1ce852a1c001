import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import { anyone, signedIn } from '#http/access'
import { getMember } from '#http/member-session'
import { flashOutcome, redirect } from '#http/respond'
import type { App } from '#http/types'
import { MEMBER_HOME } from '#model/member'
import type { Deps } from '#platform/deps'
import { fail } from '#platform/result'
import { ConfirmEmailPage, OutcomePage } from '#views/identity/accounts/outcomes'
import { confirmEmail, memberToConfirm, resendConfirmation } from '../email-address.js'
import { redirectOnward, signInByPassword } from '../http/admit.js'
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
    if (!admitted.value.challenge) return confirm(reply, token)
    return redirectOnward(reply, admitted.value, `/account/confirm-email/${token}`)
  })

  app.post('/account/confirm-email', { config: signedIn }, async (request, reply) => {
    const member = getMember(request)
    if (member.emailConfirmed) return redirect(reply, MEMBER_HOME)
    const sent = await resendConfirmation(deps, member)
    return redirect(flashOutcome(reply, sent, request.site.t.confirmEmail.sent(member.email)), MEMBER_HOME)
  })
}
