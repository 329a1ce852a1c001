import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import { signedIn } from '#http/access'
import { perMinute } from '#http/limits'
import { getMember, getMemberSession } from '#http/member-session'
import { leaveFor, refuse } from '#http/respond'
import type { App } from '#http/types'
import type { Deps } from '#platform/deps'
import { ConsentFailedPage, ConsentPage } from '#views/exchange/oauth/consent'
import { authorizationParams, checkAuthorization, denyAccess, grantAccess, hasConsent } from '../authorize.js'

/** Each parameter under RFC 6749's name, or in camel case as the calls have it. */
const params = z
  .record(z.string(), z.unknown())
  .transform((given) =>
    Object.fromEntries(
      Object.entries(given).map(([name, each]) => [name.replace(/_(\w)/g, (_, letter) => letter.toUpperCase()), each]),
    ),
  )
  .pipe(authorizationParams)

export function consentRoutes(app: App, deps: Deps): void {
  const config = { ...signedIn, ...perMinute(60) }

  function turnAway(reply: FastifyReply, error: { code: string; redirectUri?: string }): Promise<FastifyReply> {
    return error.redirectUri ? leaveFor(reply, error.redirectUri) : reply.status(400).page(<ConsentFailedPage />)
  }

  app.get('/oauth/authorize', { config, schema: { querystring: params } }, async (request, reply) => {
    const member = getMember(request)
    const checked = await checkAuthorization(deps, request.query)
    if (!checked.ok) return turnAway(reply, checked.error)
    if (await hasConsent(deps.db.read, member.id, checked.value))
      return leaveFor(reply, await grantAccess(deps, getMemberSession(request), checked.value))
    return reply.page(<ConsentPage {...checked.value} email={member.email} />)
  })

  const answer = { querystring: params, body: z.object({ answer: z.enum(['confirm', 'cancel']) }) }
  app.post('/oauth/authorize', { config, schema: answer }, async (request, reply) => {
    const checked = await checkAuthorization(deps, request.query)
    if (!checked.ok) return turnAway(reply, checked.error)
    if (request.body.answer === 'cancel') return leaveFor(reply, denyAccess(deps, checked.value))
    return leaveFor(reply, await grantAccess(deps, getMemberSession(request), checked.value))
  })

  const refuseCall = (reply: FastifyReply) => refuse(reply, 400, { code: 'AUTHORIZATION_INCOMPLETE' })

  app.post('/apiproxy/v1/oauth/authorize/status', { config, schema: { body: params } }, async (request, reply) => {
    const checked = await checkAuthorization(deps, request.body)
    if (!checked.ok) return refuseCall(reply)
    const { id } = getMember(request)
    const { client, scopes, state, target } = checked.value
    const authorized = await hasConsent(deps.db.read, id, checked.value)
    return {
      authorized,
      shownTo: id,
      redirectUri: authorized ? await grantAccess(deps, getMemberSession(request), checked.value) : target,
      clientId: client.clientId,
      clientName: client.name,
      clientImage: client.imageUrl,
      responseType: 'code',
      scope: scopes.join(' '),
      state,
      claims: scopes.map((scope) => ({ scope, description: request.site.t.oauth.scopes[scope] })),
    }
  })

  app.post('/apiproxy/v1/oauth/authorize', { config, schema: { body: params } }, async (request, reply) => {
    const checked = await checkAuthorization(deps, request.body)
    return checked.ok
      ? { redirectUri: await grantAccess(deps, getMemberSession(request), checked.value) }
      : refuseCall(reply)
  })
}
