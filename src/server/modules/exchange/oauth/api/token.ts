import { unescape as formDecode } from 'node:querystring'
import type { FastifyReply, FastifyRequest } from 'fastify'
import { z } from 'zod'
import { anyone } from '#http/access'
import type { App } from '#http/types'
import { SCOPES } from '#model/oauth'
import type { Deps } from '#platform/deps'
import { authenticateClient, type ClientCredentials } from '../clients.js'
import { type Exchange, exchangeToken, revokeToken } from '../exchange.js'

const AUTH_METHODS = ['client_secret_basic', 'client_secret_post', 'none']

/** Parsed here and not by a route schema, since these endpoints have RFC 6749's error shape. Repeats are refused. */
const fields = z.record(z.string(), z.string().max(2000))
type Fields = z.output<typeof fields>

export function tokenEndpoints(app: App, deps: Deps): void {
  const issuer = deps.env.publicUrl
  // These act on the client's credentials, never on a cookie, so an app in a browser may call them.
  const route = { config: { ...anyone, acceptsCrossSite: true }, onRequest: allowAnyOrigin }

  app.get('/.well-known/oauth-authorization-server', route, async () => ({
    issuer,
    authorization_endpoint: `${issuer}/oauth/authorize`,
    token_endpoint: `${issuer}/oauth/token`,
    revocation_endpoint: `${issuer}/oauth/revoke`,
    scopes_supported: SCOPES,
    response_types_supported: ['code'],
    grant_types_supported: ['authorization_code', 'refresh_token'],
    code_challenge_methods_supported: ['S256'],
    token_endpoint_auth_methods_supported: AUTH_METHODS,
    revocation_endpoint_auth_methods_supported: AUTH_METHODS,
    authorization_response_iss_parameter_supported: true,
  }))

  async function readCall(request: FastifyRequest) {
    const form = fields.safeParse(request.body).data
    const credentials = form && credentialsIn(request, form)
    return { form, client: credentials && (await authenticateClient(deps.db.read, credentials)) }
  }

  app.post('/oauth/token', route, async (request, reply) => {
    const { form, client } = await readCall(request)
    if (!form || !client) return refuseClient(reply, form ? 'invalid_client' : 'invalid_request')
    const exchange = exchangeIn(form)
    if (typeof exchange === 'string') return refuseClient(reply, exchange)

    const issued = await exchangeToken(deps, client, exchange)
    return issued.ok ? issued.value : refuseClient(reply, issued.error.code)
  })

  app.post('/oauth/revoke', route, async (request, reply) => {
    const { form, client } = await readCall(request)
    if (!form?.token || !client) return refuseClient(reply, form?.token ? 'invalid_client' : 'invalid_request')
    await revokeToken(deps, client, form.token)
    return {}
  })
}

export async function allowAnyOrigin(_: FastifyRequest, reply: FastifyReply): Promise<void> {
  reply.header('access-control-allow-origin', '*')
}

function refuseClient(reply: FastifyReply, error: string): FastifyReply {
  if (error !== 'invalid_client') return reply.status(400).send({ error })
  return reply.status(401).header('www-authenticate', 'Basic realm="oauth"').send({ error })
}

function credentialsIn({ headers }: FastifyRequest, form: Fields): ClientCredentials | undefined {
  const basic = /^Basic (\S+)$/i.exec(headers.authorization ?? '')?.[1]
  if (!basic) return form.client_id ? { clientId: form.client_id, clientSecret: form.client_secret } : undefined

  // Each half is form-encoded before the two are joined.
  const [clientId = '', clientSecret] = Buffer.from(basic, 'base64')
    .toString()
    .split(':')
    .map((half) => formDecode(half))
  return /^[\w-]+$/.test(clientId) && !form.client_secret ? { clientId, clientSecret } : undefined
}

function exchangeIn(form: Fields): Exchange | 'invalid_request' | 'unsupported_grant_type' {
  const { grant_type: grant, code, refresh_token: refresh } = form
  if (grant === 'authorization_code') {
    return code
      ? { kind: 'code', token: code, redirectUri: form.redirect_uri, codeVerifier: form.code_verifier }
      : 'invalid_request'
  }
  if (grant === 'refresh_token')
    return refresh ? { kind: 'refresh', token: refresh, scope: form.scope } : 'invalid_request'
  return grant ? 'unsupported_grant_type' : 'invalid_request'
}
