import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import { HOTEL, type Partner } from '#client/shared/partners'
import {
  issuePartnerKey,
  partnerActivity,
  partnerAt,
  partnersOf,
  saveConnection,
  savedConnection,
} from '#domain/partners'
import type { Deps } from '#platform/deps'
import { type ConnectionForm, PartnerKeyPage, PartnerListPage, PartnerSetupPage } from '#views/console/feed/partners'
import { fieldErrors, id } from '../../inputs.js'
import { staffWith } from '../../plugins/access.js'
import { notFound, redirect } from '../../respond.js'
import type { App } from '../../types.js'

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]']

const params = z.object({ slug: id })
const text = z.string().trim().max(4000).default('')
const typed = z.object({
  authorizeUrl: text,
  tokenUrl: text,
  userinfoUrl: text,
  eventsUrl: text,
  clientId: text,
  clientSecret: text,
})

/** The client secret is sent to these, so plain HTTP may not leave the machine. */
const address = z.string().refine((given) => {
  const url = URL.parse(given)
  return url?.protocol === 'https:' || (url?.protocol === 'http:' && LOOPBACK.includes(url.hostname))
})
const connection = z.object({
  authorizeUrl: address,
  tokenUrl: address,
  userinfoUrl: address,
  eventsUrl: address,
  clientId: id,
  clientSecret: z.string().min(1),
})

export function partnerSetupPages(app: App, deps: Deps): void {
  const config = staffWith('settings')

  async function show(reply: FastifyReply, partner: Partner, form?: ConnectionForm): Promise<FastifyReply> {
    const saved = await savedConnection(deps, partner.program)
    const activity = await partnerActivity(deps.db.read, partner.program)
    return reply.page(
      <PartnerSetupPage {...{ partner, activity }} isConnected={Boolean(saved)} form={form ?? { values: saved }} />,
    )
  }

  app.get('/admin/partners', { config }, async (request, reply) => {
    const partners = partnersOf(request.settings).map(async (partner) => ({
      ...partner,
      isConnected: Boolean(await savedConnection(deps, partner.program)),
      links: (await partnerActivity(deps.db.read, partner.program)).links,
    }))
    return reply.page(<PartnerListPage partners={await Promise.all(partners)} />)
  })

  app.get('/admin/partners/:slug', { config, schema: { params } }, (request, reply) => {
    const partner = partnerAt(request.settings, request.params.slug)
    return partner ? show(reply, partner) : notFound(reply)
  })

  app.post('/admin/partners/:slug', { config, schema: { params, body: typed } }, async (request, reply) => {
    const { body, site, url } = request
    const partner = partnerAt(request.settings, request.params.slug)
    if (!partner) return notFound(reply)

    const clientSecret = body.clientSecret || (await savedConnection(deps, partner.program))?.clientSecret
    const parsed = connection.safeParse({ ...body, clientSecret })
    if (!parsed.success) {
      const errors = fieldErrors(parsed.error, site.t.partnerConsole.errors)
      return show(reply.status(422), partner, { values: body, errors })
    }
    await saveConnection(deps, partner.program, parsed.data)
    return redirect(reply.notice({ text: site.t.console.saved }), url)
  })

  app.post('/admin/partners/:slug/key', { config, schema: { params } }, async (request, reply) => {
    const partner = partnerAt(request.settings, request.params.slug)
    if (partner?.program !== HOTEL) return notFound(reply)
    return reply.page(<PartnerKeyPage partner={partner} apiKey={await issuePartnerKey(deps, HOTEL)} />)
  })
}
