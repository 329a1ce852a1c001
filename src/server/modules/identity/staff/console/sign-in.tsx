import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import { anyone } from '#http/access'
import { credentials, id, returnUrl } from '#http/inputs'
import { perMinute } from '#http/limits'
import { redirect, refuse } from '#http/respond'
import { attemptFrom, endStaffSession, secondStepIn, startSecondStep, startStaffSession } from '#http/staff-session'
import type { App } from '#http/types'
import { localPath, withQuery } from '#model/paths'
import type { Staff } from '#model/staff'
import type { Deps } from '#platform/deps'
import { totpUri } from '#platform/totp'
import { InvitationPage, StaffCodePage, StaffSignInPage } from '#views/identity/staff/console/sign-in'
import type { Problem } from '#views/messages/index'
import { drawQrCode } from '#views/ui/qr-code'
import { findInvited } from '../invitations.js'
import { acceptInvitation } from '../passwords.js'
import { checkStaffCode, checkStaffPassword, getSecondStep } from '../sign-in.js'

const onward = z.object({ returnUrl })
const guarded = { ...anyone, ...perMinute(20) }

export function staffSignInPages(app: App, deps: Deps): void {
  async function afterPassword(reply: FastifyReply, staff: Staff, back?: string): Promise<FastifyReply> {
    if (getSecondStep(deps, staff)) {
      await startSecondStep(deps, reply.request, staff)
      return redirect(reply, withQuery('/admin/signin/code', { returnUrl: back }))
    }
    await startStaffSession(deps, reply, staff)
    return redirect(reply, localPath(back, '/admin'))
  }

  async function showCodePage(reply: FastifyReply, problem?: Problem): Promise<FastifyReply> {
    const step = await secondStepIn(deps, reply.request)
    if (!step) return redirect(reply, '/admin/signin')
    const { staff, newSecret: secret } = step
    const uri = totpUri(secret, { issuer: reply.request.settings.brandName, account: staff.email })
    const enrolment = staff.hasSecondFactor ? undefined : { secret, drawing: await drawQrCode(uri) }
    return reply.page(<StaffCodePage enrolment={enrolment} problem={problem} />)
  }

  app.get('/admin/signin', { config: anyone, schema: { querystring: onward } }, (request, reply) =>
    reply.page(<StaffSignInPage returnUrl={request.query.returnUrl} />),
  )

  const signIn = { body: credentials.extend({ returnUrl }) }
  app.post('/admin/signin', { config: guarded, schema: signIn }, async (request, reply) => {
    const { email, password, returnUrl: back } = request.body
    const checked = await checkStaffPassword(deps, attemptFrom(deps, request, email, password))
    if (checked.ok) return afterPassword(reply, checked.value, back)
    return reply.status(401).page(<StaffSignInPage returnUrl={back} email={email} problem={checked.error} />)
  })

  app.get('/admin/signin/code', { config: anyone }, (_, reply) => showCodePage(reply))

  const code = { querystring: onward, body: z.object({ code: z.string().max(40) }) }
  app.post('/admin/signin/code', { config: guarded, schema: code }, async (request, reply) => {
    const step = await secondStepIn(deps, request)
    if (!step) return redirect(reply, '/admin/signin')
    const checked = await checkStaffCode(deps, step.staff, request.body.code, step.newSecret)
    if (!checked.ok) return showCodePage(reply.status(401), checked.error)
    await startStaffSession(deps, reply, checked.value)
    return redirect(reply, localPath(request.query.returnUrl, '/admin'))
  })

  app.post('/admin/signout', { config: anyone }, async (request, reply) => {
    await endStaffSession(request)
    return redirect(reply, '/admin/signin')
  })

  async function showInvitation(reply: FastifyReply, token: string, problem?: Problem): Promise<FastifyReply> {
    const invited = await findInvited(deps, token)
    return invited
      ? reply.page(<InvitationPage staff={invited} problem={problem} />)
      : refuse(reply, 410, { code: 'INVITATION_EXPIRED' })
  }

  const params = z.object({ token: id })
  app.get('/admin/invitation/:token', { config: anyone, schema: { params } }, (request, reply) =>
    showInvitation(reply, request.params.token),
  )

  const accepting = { params, body: credentials.pick({ password: true }) }
  app.post('/admin/invitation/:token', { config: guarded, schema: accepting }, async ({ params, body }, reply) => {
    const accepted = await acceptInvitation(deps, params.token, body.password)
    if (!accepted.ok) return showInvitation(reply.status(422), params.token, accepted.error)
    return afterPassword(reply, accepted.value)
  })
}
