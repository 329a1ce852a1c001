import { z } from 'zod'
import { signedIn } from '#http/access'
import { id } from '#http/inputs'
import { getMember } from '#http/member-session'
import { redirect } from '#http/respond'
import type { App } from '#http/types'
import type { Deps } from '#platform/deps'
import { ConnectedAppsPage } from '#views/exchange/oauth/connected-apps'
import { connectedApps, disconnectApps } from '../connected-apps.js'

const PATH = '/account/settings/connected-apps'

export function connectedAppPages(app: App, deps: Deps): void {
  app.get(PATH, { config: signedIn }, async (request, reply) =>
    reply.page(<ConnectedAppsPage apps={await connectedApps(deps.db.read, getMember(request).id)} />),
  )

  app.post(PATH, { config: signedIn, schema: { body: z.object({ clientId: id }) } }, async (request, reply) => {
    await deps.db.tx((tx) => disconnectApps(tx, getMember(request).id, request.body.clientId))
    return redirect(reply.notice({ text: request.site.t.oauth.apps.disconnected }), PATH)
  })
}
