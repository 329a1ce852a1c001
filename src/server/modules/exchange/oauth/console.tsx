import type { FastifyRequest } from 'fastify'
import { z } from 'zod'
import { staffWith } from '#http/access'
import { type Editable, editorAt } from '#http/editor/editor'
import type { Fields } from '#http/editor/fields'
import { readPicture } from '#http/editor/picture'
import { firstName, id, listQuery } from '#http/inputs'
import { takesPicture } from '#http/multipart'
import { notFound, redirect } from '#http/respond'
import type { App } from '#http/types'
import { toCheckboxValue } from '#model/draft'
import { SCOPES } from '#model/oauth'
import { slicePage } from '#model/paged'
import { link } from '#modules/settings'
import type { Deps } from '#platform/deps'
import { editVersion } from '#platform/edits'
import { ok } from '#platform/result'
import { hasWords } from '#platform/text'
import { AppCredentialsPage, AppFormPage, AppListPage } from '#views/exchange/oauth/console/apps'
import {
  type ClientCredentials,
  findClient,
  isRedirectUri,
  listClients,
  registerClient,
  removeClient,
  replaceSecret,
  updateClient,
} from './clients.js'

const PICTURE = { name: 'image', width: 192, height: 192 }
const NEW_APP = { scopes: ['account'], isConfidential: 'on', standardErrors: 'on' }

const details = z.object({
  name: firstName,
  redirectUris: z.array(z.string().max(2000).refine(isRedirectUri)).min(1).max(20),
  scopes: z.array(z.enum(SCOPES)).min(1),
  standardErrors: z.boolean(),
  image: link,
})

const params = z.object({ clientId: id })

export function oauthClientPages(app: App, deps: Deps): void {
  const config = staffWith('settings')

  async function readApp(fields: Fields, files: Map<string, Buffer>) {
    const { name, redirectUris } = fields.texts(['name', 'redirectUris'])
    const typed = {
      name,
      redirectUris: redirectUris.split(/\s+/).filter(Boolean),
      scopes: fields.ticks('scopes', SCOPES),
      standardErrors: fields.isOn('standardErrors'),
      image: await readPicture(deps, fields, files, PICTURE),
    }
    const checked = fields.check(details, typed, fields.t.oauthConsole.errors)
    if (!checked) return undefined
    const { image, ...rest } = checked
    return { client: { ...rest, imageUrl: image }, isConfidential: fields.isOn('isConfidential') }
  }
  type Typed = NonNullable<Awaited<ReturnType<typeof readApp>>>

  const openNew = async (): Promise<Editable<Typed, ClientCredentials>> => ({
    draft: NEW_APP,
    version: '',
    page: <AppFormPage />,
    read: readApp,
    save: async ({ client, isConfidential }) => ok(await registerClient(deps, client, isConfidential)),
    next: (_, credentials) => <AppCredentialsPage {...credentials} />,
  })

  async function openSaved(request: FastifyRequest): Promise<Editable<Typed> | undefined> {
    const saved = await findClient(deps.db.read, params.parse(request.params).clientId)
    if (!saved) return undefined
    const draft = {
      name: saved.name,
      image: saved.imageUrl ?? '',
      redirectUris: saved.redirectUris.join('\n'),
      scopes: saved.scopes,
      standardErrors: toCheckboxValue(saved.standardErrors),
    }
    return {
      draft,
      version: editVersion(draft),
      page: <AppFormPage client={saved} />,
      read: readApp,
      save: async ({ client }) => ok(await updateClient(deps, saved.clientId, client)),
      next: () => '/admin/apps',
    }
  }

  app.get('/admin/apps', { config, schema: { querystring: listQuery } }, async ({ query }, reply) => {
    const all = (await listClients(deps.db.read)).filter(({ name, clientId }) =>
      hasWords(`${name} ${clientId}`, query.q),
    )
    return reply.page(<AppListPage found={slicePage(all, query.page)} />)
  })

  editorAt(app, '/admin/apps/new', 'settings', openNew, takesPicture)
  editorAt(app, '/admin/apps/:clientId', 'settings', openSaved, takesPicture)

  app.post('/admin/apps/:clientId/secret', { config, schema: { params } }, async (request, reply) => {
    const client = await findClient(deps.db.read, request.params.clientId)
    return client?.isConfidential
      ? reply.page(<AppCredentialsPage {...(await replaceSecret(deps, client.clientId))} />)
      : notFound(reply)
  })

  app.post('/admin/apps/:clientId/remove', { config, schema: { params } }, async (request, reply) => {
    await removeClient(deps, request.params.clientId)
    return redirect(reply.notice({ text: request.site.t.oauthConsole.removed }), '/admin/apps')
  })
}
