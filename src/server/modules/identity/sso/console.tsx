import type { FastifyRequest } from 'fastify'
import { z } from 'zod'
import { staffWith } from '#http/access'
import { type Editable, editorAt } from '#http/editor/editor'
import { id } from '#http/inputs'
import { redirect } from '#http/respond'
import type { App } from '#http/types'
import type { Deps } from '#platform/deps'
import { editVersion } from '#platform/edits'
import { SsoPage } from '#views/identity/sso/console/sso'
import { listIssuers, removeIssuer, saveIssuer } from './sso-issuers.js'

const config = staffWith('settings')
const params = z.object({ id: id.optional() })
const TEXT_FIELDS = ['name', 'issuer', 'audience', 'secret', 'jwksUrl']

const line = z
  .string()
  .trim()
  .regex(/^\P{Cc}{1,255}$/u)

function issuerSchema({ mode }: Deps) {
  // A demo may point at a key server on its own machine.
  const keyAddress = mode === 'demo' ? /^(https:\/\/|http:\/\/(127\.0\.0\.1|localhost)[:/])/ : /^https:\/\//
  return z.object({
    name: line,
    issuer: line,
    audience: line,
    secret: z.literal('').or(z.string().min(32).max(4000)),
    jwksUrl: z.union([z.literal('').transform(() => null), z.url().max(2000).regex(keyAddress)]),
  })
}

export function ssoPages(app: App, deps: Deps): void {
  const schema = issuerSchema(deps)

  async function open(request: FastifyRequest): Promise<Editable<z.output<typeof schema>> | undefined> {
    const { id } = params.parse(request.params)
    const issuers = await listIssuers(deps)
    const editing = issuers.find((issuer) => issuer.id === id)
    if (id && !editing) return undefined
    return {
      draft: editing ? { ...editing, jwksUrl: editing.jwksUrl ?? '' } : { audience: request.site.publicUrl },
      version: editVersion(editing),
      page: <SsoPage issuers={issuers} editing={editing} />,
      read: (fields) => fields.check(schema, fields.texts(TEXT_FIELDS), fields.t.sso.errors),
      save: (issuer) => saveIssuer(deps, { ...issuer, id }),
      faultyFields: { ISSUER_TAKEN: 'issuer', ISSUER_NEEDS_ONE_KEY: 'secret' },
      next: () => '/admin/sso',
    }
  }
  for (const path of ['/admin/sso', '/admin/sso/:id']) editorAt(app, path, 'settings', open)

  app.post('/admin/sso/:id/remove', { config, schema: { params: z.object({ id }) } }, async (request, reply) => {
    await removeIssuer(deps, request.params.id)
    return redirect(reply.notice({ text: request.site.t.sso.removed }), '/admin/sso')
  })
}
