import { z } from 'zod'
import { anyone, signedIn } from '#http/access'
import { checkbox, searchText } from '#http/inputs'
import { getMember } from '#http/member-session'
import { redirect } from '#http/respond'
import type { App } from '#http/types'
import { withQuery } from '#model/paths'
import type { Deps } from '#platform/deps'
import { EmailPreferencesPage } from '#views/marketing/preferences/email-preferences'
import { UnsubscribeCompletePage, UnsubscribePage } from '#views/marketing/preferences/unsubscribe'
import { readPreferences, savePreferences } from '../choices.js'
import { readUnsubscribeToken, unsubscribe } from '../unsubscribe.js'

const PREFERENCES = '/account/settings/communication-preferences'
const params = z.object({ token: z.string().max(1000) })

export function emailPreferencePages(app: App, deps: Deps): void {
  app.get(PREFERENCES, { config: signedIn }, async (request, reply) => {
    const member = getMember(request)
    return reply.page(<EmailPreferencesPage member={member} preferences={await readPreferences(deps, member)} />)
  })

  const topics = z.object({ brand: checkbox, general: checkbox, personalized: checkbox }).prefault({})
  app.post(PREFERENCES, { config: signedIn, schema: { body: topics } }, async (request, reply) => {
    const member = getMember(request)
    const { sharing } = await readPreferences(deps, member)
    await savePreferences(deps, member, { ...request.body, personalized: sharing && request.body.personalized })
    return redirect(reply.notice({ text: request.site.t.privacy.saved }), PREFERENCES)
  })

  const outcome = { querystring: z.object({ success: searchText, type: searchText }) }
  app.get('/unsubscribe/complete', { config: anyone, schema: outcome }, ({ query }, reply) => {
    const type = /^personalized/i.test(query.type) ? 'personalized' : 'promotional'
    return reply.page(<UnsubscribeCompletePage succeeded={query.success === 'true'} type={type} />)
  })

  // Mail scanners open links, so a GET only asks.
  app.get('/unsubscribe/:token', { config: anyone, schema: { params } }, (request, reply) => {
    const read = readUnsubscribeToken(deps, request.params.token)
    return read ? reply.page(<UnsubscribePage type={read.type} />) : redirect(reply, '/unsubscribe/complete')
  })

  const posted = { params, body: z.looseObject({ 'List-Unsubscribe': z.unknown().optional() }).nullish() }
  const config = { ...anyone, acceptsCrossSite: true }
  app.post('/unsubscribe/:token', { config, schema: posted }, async (request, reply) => {
    const type = await unsubscribe(deps, request.params.token)
    // RFC 8058: a mail program's one-click POST must not be redirected.
    if (request.body?.['List-Unsubscribe']) return reply.status(type ? 200 : 400).send()
    return redirect(reply, withQuery('/unsubscribe/complete', { success: type && 'true', type }))
  })
}
