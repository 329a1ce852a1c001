import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import { listIssuers, removeIssuer, saveIssuer } from '#domain/accounts'
import type { Deps } from '#platform/deps'
import { type IssuerForm, SsoPage } from '#views/console/integrations/sso'
import { explain } from '#views/messages/index'
import { typed } from '../../accounts/inputs.js'
import { fieldErrors, id } from '../../inputs.js'
import { staffWith } from '../../plugins/access.js'
import { notFound, redirect } from '../../respond.js'
import type { App } from '../../types.js'

const config = staffWith('settings')
const params = z.object({ id: id.optional() })
const body = z.object({ name: typed, issuer: typed, audience: typed, secret: typed, jwksUrl: typed })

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
    secret: z.literal('').or(z.string().min(32)),
    jwksUrl: z.union([z.literal('').transform(() => null), z.url().regex(keyAddress)]),
  })
}

export function ssoPages(app: App, deps: Deps): void {
  const schema = issuerSchema(deps)

  async function show(reply: FastifyReply, id: string | undefined, form?: IssuerForm): Promise<FastifyReply> {
    const issuers = await listIssuers(deps)
    const editing = issuers.find((issuer) => issuer.id === id)
    return id && !editing ? notFound(reply) : reply.page(<SsoPage issuers={issuers} editing={editing} form={form} />)
  }

  for (const path of ['/admin/sso', '/admin/sso/:id']) {
    app.get(path, { config, schema: { params } }, (request, reply) => show(reply, request.params.id))

    app.post(
      path,
      { config, schema: { params, body } },
      async ({ params: { id }, body: values, site: { t } }, reply) => {
        if (id && !(await listIssuers(deps)).some((issuer) => issuer.id === id)) return notFound(reply)
        const parsed = schema.safeParse(values)
        if (!parsed.success)
          return show(reply.status(400), id, { values, errors: fieldErrors(parsed.error, t.sso.errors) })

        const saved = await saveIssuer(deps, { ...parsed.data, id })
        if (saved.ok) return redirect(reply.notice({ text: t.console.saved }), '/admin/sso')
        const field = saved.error.code === 'ISSUER_TAKEN' ? 'issuer' : 'secret'
        return show(reply.status(400), id, { values, errors: { [field]: explain(t, saved.error) } })
      },
    )
  }

  app.post('/admin/sso/:id/remove', { config, schema: { params: z.object({ id }) } }, async (request, reply) => {
    await removeIssuer(deps, request.params.id)
    return redirect(reply.notice({ text: request.site.t.sso.removed }), '/admin/sso')
  })
}
