import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import { recentlySignedIn, signedIn } from '#http/access'
import { checkbox } from '#http/inputs'
import { perMinute } from '#http/limits'
import { endMemberSession, getMember } from '#http/member-session'
import { redirect } from '#http/respond'
import type { App } from '#http/types'
import { readPreferences, savePreferences } from '#modules/marketing'
import { sendsGpc } from '#modules/marketing/preferences/http/measurement'
import { cardsToKeep, listUndeliveredGifts } from '#modules/stored-value'
import type { Deps } from '#platform/deps'
import { exportMemberData, type MemberData } from '#platform/member-data'
import type { Problem } from '#views/messages/index'
import { DeleteAccountPage } from '#views/operations/privacy/delete-account'
import { PrivacySettingsPage } from '#views/operations/privacy/settings'
import { deleteAccount } from './delete-account.js'

const PRIVACY = '/account/settings/privacy'

export function privacySettingsPages(app: App, deps: Deps, holders: MemberData[]): void {
  app.get(PRIVACY, { config: signedIn }, async (request, reply) => {
    const { sharing } = await readPreferences(deps, getMember(request))
    return reply.page(<PrivacySettingsPage doNotShare={!sharing} sendsGpc={sendsGpc(request)} />)
  })

  const choice = z.object({ doNotShare: checkbox }).prefault({})
  app.post(PRIVACY, { config: signedIn, schema: { body: choice } }, async (request, reply) => {
    await savePreferences(deps, getMember(request), { sharing: !request.body.doNotShare && !sendsGpc(request) })
    return redirect(reply.notice({ text: request.site.t.privacy.saved }), PRIVACY)
  })

  app.post(`${PRIVACY}/data`, { config: { ...recentlySignedIn, ...perMinute(10) } }, async (request, reply) =>
    reply
      .type('application/json')
      .header('content-disposition', 'attachment; filename="my-data.json"')
      .send(JSON.stringify(await exportMemberData(deps, holders, getMember(request)), null, 2)),
  )

  async function askToDelete(reply: FastifyReply, problem?: Problem): Promise<FastifyReply> {
    const { id } = getMember(reply.request)
    const gifts = await listUndeliveredGifts(deps, deps.db.read, id)
    return reply.page(<DeleteAccountPage balances={await cardsToKeep(deps, id)} gifts={gifts} problem={problem} />)
  }

  app.get(`${PRIVACY}/delete`, { config: recentlySignedIn }, (_, reply) => askToDelete(reply))

  const known = z.coerce.number().int().min(0).default(0)
  const consent = z.object({ understood: checkbox, knownCents: known, knownGifts: known }).prefault({})
  app.post(`${PRIVACY}/delete`, { config: recentlySignedIn, schema: { body: consent } }, async (request, reply) => {
    const deleted = await deleteAccount(deps, holders, getMember(request), request.body)
    if (!deleted.ok) return askToDelete(reply.status(422), deleted.error)

    await endMemberSession(request)
    const words = request.site.t.privacy.deletion
    return redirect(reply.notice({ title: words.doneTitle, text: words.doneText, tone: 'success' }), '/')
  })
}
