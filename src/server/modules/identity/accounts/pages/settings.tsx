import { z } from 'zod'
import { recentlySignedIn, signedIn } from '#http/access'
import { id } from '#http/inputs'
import { getMember, getMemberSession } from '#http/member-session'
import { redirect } from '#http/respond'
import type { App } from '#http/types'
import { disconnectApps } from '#modules/exchange'
import type { Deps } from '#platform/deps'
import { SessionsPage } from '#views/identity/accounts/sessions'
import { ChangePasswordPage, SettingsPage } from '#views/identity/accounts/settings'
import { readFactors } from '../../second-step/factors.js'
import { changePassword } from '../change-password.js'
import { typed, withStatusFor } from '../http/inputs.js'
import { endOtherSessions, endSession, listSessions } from '../sessions.js'

const passwords = { body: z.object({ currentPassword: typed, newPassword: typed }) }
/** Without an id, every session but this one. */
const ending = { body: z.object({ id: id.optional() }).nullish() }

export function settingsPages(app: App, deps: Deps): void {
  app.get('/account/settings', { config: signedIn }, async (request, reply) => {
    const member = getMember(request)
    const factors = request.settings.enableMfa ? await readFactors(deps.db.read, member.id) : null
    return reply.page(<SettingsPage member={member} factors={factors} />)
  })

  app.get('/account/settings/password', { config: recentlySignedIn }, (_, reply) => reply.page(<ChangePasswordPage />))

  app.post('/account/settings/password', { config: recentlySignedIn, schema: passwords }, async (request, reply) => {
    const changed = await changePassword(deps, getMemberSession(request), request.body, disconnectApps)
    if (!changed.ok) return withStatusFor(reply, changed.error).page(<ChangePasswordPage problem={changed.error} />)
    return redirect(reply.notice({ text: request.site.t.accountSettings.password.changed }), '/account/settings')
  })

  app.get('/account/settings/sessions', { config: signedIn }, async (request, reply) => {
    const { id, memberId } = getMemberSession(request)
    return reply.page(<SessionsPage sessions={await listSessions(deps, memberId)} currentId={id} now={Date.now()} />)
  })

  app.post('/account/settings/sessions', { config: recentlySignedIn, schema: ending }, async (request, reply) => {
    const session = getMemberSession(request)
    if (request.body?.id) await endSession(deps, session.memberId, request.body.id)
    else await endOtherSessions(deps, session)
    return redirect(reply.notice({ text: request.site.t.accountSettings.sessions.ended }), '/account/settings/sessions')
  })
}
