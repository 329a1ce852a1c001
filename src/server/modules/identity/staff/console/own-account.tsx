import { z } from 'zod'
import { staffWith } from '#http/access'
import { credentials } from '#http/inputs'
import { redirect } from '#http/respond'
import { attemptFrom, getStaff, startSecondStep, startStaffSession } from '#http/staff-session'
import type { App } from '#http/types'
import type { Deps } from '#platform/deps'
import { OwnAccountPage } from '#views/identity/staff/console/own-account'
import { changeStaffPassword } from '../passwords.js'
import { checkStaffPassword } from '../sign-in.js'

const current = z.object({ current: credentials.shape.password })

export function ownAccountPages(app: App, deps: Deps): void {
  const config = staffWith('console')

  app.get('/admin/account', { config }, (request, reply) => reply.page(<OwnAccountPage staff={getStaff(request)} />))

  const passwords = { body: current.extend({ password: credentials.shape.password }) }
  app.post('/admin/account/password', { config, schema: passwords }, async (request, reply) => {
    const staff = getStaff(request)
    const attempt = attemptFrom(deps, request, staff.email, request.body.current)
    const changed = await changeStaffPassword(deps, attempt, request.body.password)
    if (!changed.ok) return reply.status(422).page(<OwnAccountPage staff={staff} problem={changed.error} />)
    await startStaffSession(deps, reply, changed.value)
    return redirect(reply.notice({ text: request.site.t.staff.account.passwordChanged }), '/admin/account')
  })

  app.post('/admin/account/authenticator', { config, schema: { body: current } }, async (request, reply) => {
    const staff = getStaff(request)
    const checked = await checkStaffPassword(deps, attemptFrom(deps, request, staff.email, request.body.current))
    if (!checked.ok) return reply.status(422).page(<OwnAccountPage staff={staff} problem={checked.error} />)
    await startSecondStep(deps, request, staff)
    return redirect(reply, '/admin/signin/code?returnUrl=/admin/account')
  })
}
