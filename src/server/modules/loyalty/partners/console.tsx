import { z } from 'zod'
import { staffWith } from '#http/access'
import { editorAt } from '#http/editor/editor'
import { id } from '#http/inputs'
import { notFound } from '#http/respond'
import type { App } from '#http/types'
import { CONNECTION_URLS, HOTEL } from '#model/partners'
import type { Deps } from '#platform/deps'
import { editVersion } from '#platform/edits'
import { ok } from '#platform/result'
import { PartnerKeyPage, PartnerListPage, PartnerSetupPage } from '#views/loyalty/partners/console/partners'
import { issuePartnerKey, saveConnection, savedConnection } from './connections.js'
import { partnerActivity } from './events.js'
import { listPartners, partnerAt } from './programs.js'

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]']

const params = z.object({ slug: id })

/** The client secret is sent to these, so plain HTTP may not leave the machine. */
const address = z
  .string()
  .trim()
  .max(4000)
  .refine((given) => {
    const url = URL.parse(given)
    return url?.protocol === 'https:' || (url?.protocol === 'http:' && LOOPBACK.includes(url.hostname))
  })
const connection = z.object({
  authorizeUrl: address,
  tokenUrl: address,
  userinfoUrl: address,
  eventsUrl: address,
  clientId: z.string().trim().pipe(id),
  clientSecret: z.string().min(1),
})

export function partnerSetupPages(app: App, deps: Deps): void {
  const config = staffWith('settings')

  app.get('/admin/partners', { config }, async (request, reply) => {
    const partners = listPartners(request.settings).map(async (partner) => ({
      ...partner,
      isConnected: Boolean(await savedConnection(deps, partner.program)),
      links: (await partnerActivity(deps.db.read, partner.program)).links,
    }))
    return reply.page(<PartnerListPage partners={await Promise.all(partners)} />)
  })

  editorAt<z.output<typeof connection>>(app, '/admin/partners/:slug', 'settings', async (request) => {
    const partner = partnerAt(request.settings, params.parse(request.params).slug)
    if (!partner) return undefined
    const saved = await savedConnection(deps, partner.program)
    const draft = saved ? { ...saved, clientSecret: '' } : {}
    const activity = await partnerActivity(deps.db.read, partner.program)
    return {
      draft,
      version: editVersion(draft),
      page: <PartnerSetupPage {...{ partner, activity }} isConnected={Boolean(saved)} />,
      read(fields) {
        const clientSecret = fields.text('clientSecret', 4000) || saved?.clientSecret
        const typed = { ...fields.texts([...CONNECTION_URLS, 'clientId']), clientSecret }
        return fields.check(connection, typed, fields.t.partnerConsole.errors)
      },
      save: async (details) => ok(await saveConnection(deps, partner.program, details)),
    }
  })

  app.post('/admin/partners/:slug/key', { config, schema: { params } }, async (request, reply) => {
    const partner = partnerAt(request.settings, request.params.slug)
    if (partner?.program !== HOTEL) return notFound(reply)
    return reply.page(<PartnerKeyPage partner={partner} apiKey={await issuePartnerKey(deps, HOTEL)} />)
  })
}
