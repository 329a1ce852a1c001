import { z } from 'zod'
import { anyone } from '#http/access'
import { checkbox, email, searchText } from '#http/inputs'
import { perMinute } from '#http/limits'
import { redirect } from '#http/respond'
import type { App } from '#http/types'
import { withQuery } from '#model/paths'
import { DAY, SECOND } from '#platform/clock'
import type { Deps } from '#platform/deps'
import { CookiePreferencesPage } from '#views/marketing/preferences/cookies'
import { DoNotShareConfirmationPage, DoNotSharePage } from '#views/marketing/preferences/do-not-share'
import { personAt, readPreferences, savePreferences } from '../choices.js'
import { refusalCookie, sendsGpc } from '../http/measurement.js'

/** When what `gpc.json` states last changed. */
const GPC_SINCE = '2026-12-25'

const view = z.object({ platform: searchText })

export function doNotSharePages(app: App, deps: Deps): void {
  const refusal = refusalCookie(deps)
  const refusalOptions = { ...refusal.options, maxAge: (365 * DAY) / SECOND }

  // Global Privacy Control is a request not to share, for the browser and for whoever is signed in on it.
  app.addHook('preHandler', async (request) => {
    if (!request.member || !sendsGpc(request)) return
    if ((await readPreferences(deps, request.member)).sharing)
      await savePreferences(deps, request.member, { sharing: false })
  })

  app.get('/.well-known/gpc.json', { config: anyone }, async () => ({ gpc: true, lastUpdate: GPC_SINCE }))

  app.get('/personal-information', { config: anyone, schema: { querystring: view } }, ({ member, query }, reply) =>
    member && !query.platform
      ? redirect(reply, '/account/settings/privacy')
      : reply.page(<DoNotSharePage inApp={Boolean(query.platform)} />),
  )

  // The answer is the same whether or not the address is known.
  const form = { querystring: view, body: z.object({ email: z.string().max(300) }) }
  const asking = { config: { ...anyone, ...perMinute(10) }, schema: form }
  app.post('/personal-information', asking, async ({ body, query }, reply) => {
    const address = email.safeParse(body.email)
    if (!address.success)
      return reply.status(422).page(<DoNotSharePage inApp={Boolean(query.platform)} mistyped={body.email} />)
    await savePreferences(deps, await personAt(deps, address.data), { sharing: false })
    reply.setCookie(refusal.name, '1', refusalOptions)
    return redirect(reply, withQuery('/personal-information/confirmation', query))
  })

  app.get('/personal-information/confirmation', { config: anyone }, (_, reply) =>
    reply.page(<DoNotShareConfirmationPage />),
  )

  app.get('/cookie-preferences', { config: anyone }, (request, reply) =>
    reply.page(
      <CookiePreferencesPage allowsMeasurement={!request.cookies[refusal.name]} sendsGpc={sendsGpc(request)} />,
    ),
  )

  const choice = z.object({ measurement: checkbox }).prefault({})
  app.post('/cookie-preferences', { config: anyone, schema: { body: choice } }, (request, reply) => {
    if (request.body.measurement) reply.clearCookie(refusal.name, refusal.options)
    else reply.setCookie(refusal.name, '1', refusalOptions)
    return redirect(reply.notice({ text: request.site.t.privacy.saved }), '/cookie-preferences')
  })
}
