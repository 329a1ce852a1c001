import swagger from '@fastify/swagger'
import type { FastifyContextConfig } from 'fastify'
import { jsonSchemaTransform } from 'fastify-type-provider-zod'
import { z } from 'zod'
import { rolesWith } from '#model/staff'
import type { Deps } from '#platform/deps'
import { anyone } from './access.js'
import { cookieFor } from './session.js'
import type { App } from './types.js'

const CALLS = /^\/(?:apiproxy\/v1\/(?<group>[\w-]+)|admin\/api\/)/

const failure = z.object({ error: z.object({ code: z.string(), message: z.string() }) }).describe('A refusal')
const success = z.unknown().describe('Success')

/** The document is drawn from the routes' own schemas and access rules, so it can't disagree with them. */
export async function useOpenApi(app: App, deps: Deps): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Demitasse', version: '1', description: 'Amounts are integers in minor units.' },
      servers: [{ url: deps.env.publicUrl }],
      components: {
        securitySchemes: {
          apiKey: { type: 'http', scheme: 'bearer' },
          session: { type: 'apiKey', in: 'cookie', name: cookieFor(deps, 'session').name },
        },
      },
    },
    transform({ schema, url, route, ...document }) {
      const call = CALLS.exec(url)
      if (!call) return { url, schema: { hide: true } }
      const described = {
        ...describeAccess(route.config),
        ...schema,
        tags: [call.groups?.group ?? 'staff'],
        response: { ...((schema?.response as object | undefined) ?? { 200: success }), '4xx': failure },
      }
      return jsonSchemaTransform({ ...document, schema: described, url, route })
    },
  })

  app.get('/admin/api/openapi.json', { config: anyone }, async () => app.swagger())
}

function describeAccess({ access = 'public' }: FastifyContextConfig = {}): {
  description: string
  security: Record<string, string[]>[]
} {
  if (access === 'public') return { description: 'Needs no sign-in.', security: [] }
  if (typeof access === 'object') {
    return { description: `Roles: ${rolesWith(access.staff).join(', ')}.`, security: [{ apiKey: [] }, { session: [] }] }
  }
  const who = access === 'recent' ? 'a member who has just signed in' : 'a signed-in member'
  return { description: `For ${who}.`, security: [{ session: [] }] }
}
