import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import { managesMfa, signedIn } from '#http/access'
import { getMember } from '#http/member-session'
import { flashProblem, redirect } from '#http/respond'
import type { App } from '#http/types'
import { MFA_PATH } from '#model/account'
import type { Deps } from '#platform/deps'
import { EnterCodePage } from '#views/identity/second-step/enter-code'
import { PhonePage } from '#views/identity/second-step/mfa-setup'
import type { Problem } from '#views/messages/index'
import { typed, withStatusFor } from '../../accounts/http/inputs.js'
import { awaitedCode } from '../codes.js'
import { confirmPhone, proposePhone, removePhone } from '../phone.js'
import { showNewCodes } from './mfa.js'

const ADD = `${MFA_PATH}/add-phone-number`
const ENTER_CODE = `${MFA_PATH}/enter-code`

/** The code was asked for after a recent sign-in, and lasts no longer than one. */
const entersCode = { ...managesMfa, ...signedIn }

const proposing = { config: managesMfa, schema: { body: z.object({ phoneNumber: typed }) } }

export function phonePages(app: App, deps: Deps): void {
  async function askForCode(reply: FastifyReply, problem?: Problem): Promise<FastifyReply> {
    const phone = await awaitedCode(deps, { memberId: getMember(reply.request).id, purpose: 'new-phone' })
    if (!phone) return redirect(problem ? flashProblem(reply, problem) : reply, ADD)
    const again = { action: ADD, name: 'phoneNumber', value: phone }
    return reply.page(
      <EnterCodePage sentTo={reply.request.site.t.mfa.fullPhone(phone)} again={again} problem={problem} />,
    )
  }

  for (const verb of ['add', 'edit'] as const) {
    const path = `${MFA_PATH}/${verb}-phone-number`
    app.get(path, { config: managesMfa }, (_, reply) => reply.page(<PhonePage verb={verb} />))

    app.post(path, proposing, async (request, reply) => {
      const { phoneNumber } = request.body
      const sent = await proposePhone(deps, getMember(request).id, phoneNumber)
      if (sent.ok) return redirect(reply, ENTER_CODE)
      return withStatusFor(reply, sent.error).page(<PhonePage verb={verb} phone={phoneNumber} problem={sent.error} />)
    })
  }

  app.get(ENTER_CODE, { config: entersCode }, (_, reply) => askForCode(reply))

  app.post(ENTER_CODE, { config: entersCode, schema: { body: z.object({ code: typed }) } }, async (request, reply) => {
    const confirmed = await confirmPhone(deps, getMember(request).id, request.body.code)
    if (!confirmed.ok) return askForCode(withStatusFor(reply, confirmed.error), confirmed.error)
    return showNewCodes(reply.notice({ text: request.site.t.mfa.phone.added }), confirmed.value)
  })

  app.post(`${MFA_PATH}/remove-phone-number`, { config: managesMfa }, async (request, reply) => {
    if (await removePhone(deps, getMember(request).id)) reply.notice({ text: request.site.t.mfa.phone.removed })
    return redirect(reply, MFA_PATH)
  })
}
