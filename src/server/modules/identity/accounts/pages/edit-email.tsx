import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import { recentlySignedIn, signedIn } from '#http/access'
import { email } from '#http/inputs'
import { getMember, rememberDevice } from '#http/member-session'
import { flashProblem, redirect } from '#http/respond'
import type { App } from '#http/types'
import { changeAddress } from '#modules/operations'
import type { Deps } from '#platform/deps'
import { fail } from '#platform/result'
import { EditEmailPage } from '#views/identity/accounts/settings'
import { EnterCodePage } from '#views/identity/second-step/enter-code'
import type { Problem } from '#views/messages/index'
import { awaitedCode } from '../../second-step/codes.js'
import { proposeEmail } from '../email-address.js'
import { typed, withStatusFor } from '../http/inputs.js'

const START = '/account/settings/edit-email'
const ENTER_CODE = `${START}/enter-code`

export function editEmailPages(app: App, deps: Deps): void {
  async function askForCode(reply: FastifyReply, problem?: Problem): Promise<FastifyReply> {
    const sentTo = await awaitedCode(deps, { memberId: getMember(reply.request).id, purpose: 'new-email' })
    if (!sentTo) return redirect(problem ? flashProblem(reply, problem) : reply, START)
    const again = { action: START, name: 'emailAddress', value: sentTo }
    return reply.page(<EnterCodePage sentTo={sentTo} again={again} problem={problem} />)
  }

  app.get(START, { config: recentlySignedIn }, (_, reply) => reply.page(<EditEmailPage />))

  const proposal = { body: z.object({ emailAddress: typed }) }
  app.post(START, { config: recentlySignedIn, schema: proposal }, async (request, reply) => {
    const { emailAddress } = request.body
    const address = email.safeParse(emailAddress)
    const sent = address.success
      ? await proposeEmail(deps, getMember(request).id, address.data)
      : fail({ code: 'INVALID_EMAIL' })
    if (sent.ok) return redirect(reply, ENTER_CODE)
    return withStatusFor(reply, sent.error).page(<EditEmailPage email={emailAddress} problem={sent.error} />)
  })

  // The code was asked for after a recent sign-in, and lasts no longer than one.
  app.get(ENTER_CODE, { config: signedIn }, (_, reply) => askForCode(reply))

  app.post(ENTER_CODE, { config: signedIn, schema: { body: z.object({ code: typed }) } }, async (request, reply) => {
    const changed = await changeAddress(deps, getMember(request).id, request.body.code)
    if (!changed.ok) return askForCode(withStatusFor(reply, changed.error), changed.error)
    rememberDevice(deps, reply, changed.value)
    reply.notice({ text: request.site.t.accountSettings.email.changed(changed.value) })
    return redirect(reply, '/account/settings')
  })
}
