import { randomInt } from 'node:crypto'
import type { FastifyRequest } from 'fastify'
import { z } from 'zod'
import { anyone } from '#http/access'
import { getBearerToken, id } from '#http/inputs'
import { notFound, redirect } from '#http/respond'
import type { App } from '#http/types'
import { partnerPath } from '#model/partners'
import { withQuery } from '#model/paths'
import { partnerAt, sandboxConnection } from '#modules/loyalty'
import { MINUTE } from '#platform/clock'
import type { Deps } from '#platform/deps'
import { basicCredentials } from '#platform/gateways/partner'
import { sha256 } from '#platform/ids'
import { SandboxPartnerPage } from '#views/operations/sandbox/partner'

const PATH = '/sandbox/partners/:slug'
const GRANT_LIFETIME_MS = 5 * MINUTE

const params = z.object({ slug: id })
const asking = { params, querystring: z.object({ state: id, code_challenge: id }) }
const decision = z.object({ answer: z.enum(['approve', 'refuse']), number: z.string().trim().max(40) })
const exchange = z.object({ code: z.string().max(1000), code_verifier: id })

/** Plays every partner's authorization server. A code or a token carries its own signed facts, so nothing is stored. */
export function sandboxPartners(app: App, deps: Deps): void {
  function issue(kind: string, number: string, expiresAt = Date.now() + GRANT_LIFETIME_MS): string {
    const facts = `${Buffer.from(number).toString('base64url')}.${expiresAt}`
    return `${facts}.${deps.secrets.sign('sandbox-grant', `${kind} ${facts}`)}`
  }

  function numberIn(kind: string, grant: string): string | undefined {
    const [encoded = '', expiresAt] = grant.split('.')
    const number = Buffer.from(encoded, 'base64url').toString()
    return Number(expiresAt) > Date.now() && grant === issue(kind, number, Number(expiresAt)) ? number : undefined
  }

  const isOurClient = ({ headers }: FastifyRequest, slug: string): boolean =>
    headers.authorization === basicCredentials(sandboxConnection(deps, slug))

  app.get(`${PATH}/authorize`, { config: anyone, schema: asking }, (request, reply) => {
    const partner = partnerAt(request.settings, request.params.slug)
    if (!partner) return notFound(reply)
    return reply.page(<SandboxPartnerPage partner={partner} number={String(randomInt(1e8, 1e9))} />)
  })

  app.post(`${PATH}/authorize`, { config: anyone, schema: { ...asking, body: decision } }, (request, reply) => {
    const { query, body } = request
    const partner = partnerAt(request.settings, request.params.slug)
    if (!partner) return notFound(reply)
    const isApproved = body.answer === 'approve' && body.number
    const outcome = isApproved
      ? { code: issue(`code ${query.code_challenge}`, body.number) }
      : { error: 'access_denied' }
    return redirect(reply, withQuery(partnerPath(partner.program, 'callback'), { ...outcome, state: query.state }))
  })

  app.post(`${PATH}/token`, { config: anyone, schema: { params, body: exchange } }, async (request, reply) => {
    if (!isOurClient(request, request.params.slug)) return reply.status(401).send({ error: 'invalid_client' })
    const number = numberIn(`code ${sha256(request.body.code_verifier)}`, request.body.code)
    if (!number) return reply.status(400).send({ error: 'invalid_grant' })
    return { access_token: issue('token', number), token_type: 'Bearer' }
  })

  app.get(`${PATH}/userinfo`, { config: anyone }, async (request, reply) => {
    const sub = numberIn('token', getBearerToken(request))
    return sub ? { sub } : reply.status(401).send({ error: 'invalid_token' })
  })

  app.post(`${PATH}/events`, { config: anyone, schema: { params } }, async (request, reply) =>
    reply.status(isOurClient(request, request.params.slug) ? 204 : 401).send(),
  )
}
