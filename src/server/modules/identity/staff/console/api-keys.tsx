import { z } from 'zod'
import { staffWith } from '#http/access'
import { firstName, id, listQuery, optionalChoice } from '#http/inputs'
import { redirect } from '#http/respond'
import type { App } from '#http/types'
import { slicePage } from '#model/paged'
import { STAFF_ROLES } from '#model/staff'
import type { Deps } from '#platform/deps'
import { hasWords } from '#platform/text'
import { ApiKeyFormPage, ApiKeyListPage, NewApiKeyPage } from '#views/identity/staff/console/api-keys'
import { createApiKey, listApiKeys, revokeApiKey } from '../api-keys.js'
import { listStoreNumbers, roleFields, storeChoices } from './role-fields.js'

export function apiKeyPages(app: App, deps: Deps): void {
  const config = staffWith('settings')

  const querystring = listQuery.extend({ role: optionalChoice(STAFF_ROLES) })
  app.get('/admin/api-keys', { config, schema: { querystring } }, async ({ query }, reply) => {
    const keys = (await listApiKeys(deps)).filter(
      ({ name, lastFour, role }) => role === (query.role ?? role) && hasWords(`${name} ${lastFour}`, query.q),
    )
    return reply.page(<ApiKeyListPage found={slicePage(keys, query.page)} />)
  })

  app.get('/admin/api-keys/new', { config }, async (_, reply) =>
    reply.page(<ApiKeyFormPage typed={{ name: '', role: 'barista', stores: [] }} choices={await storeChoices(deps)} />),
  )

  const body = z.object({ name: z.string().max(300), ...roleFields })
  app.post('/admin/api-keys/new', { config, schema: { body } }, async ({ body: typed }, reply) => {
    const form = { typed, choices: await storeChoices(deps) }
    const name = firstName.safeParse(typed.name).data
    if (!name) return reply.status(422).page(<ApiKeyFormPage {...form} isUnnamed />)
    const details = { name, role: typed.role, storeNumbers: typed.stores }
    const created = await createApiKey(deps, details, await listStoreNumbers(deps))
    if (!created.ok) return reply.status(422).page(<ApiKeyFormPage {...form} problem={created.error} />)
    return reply.page(<NewApiKeyPage apiKey={created.value} />)
  })

  const params = z.object({ keyId: id })
  app.post('/admin/api-keys/:keyId/revoke', { config, schema: { params } }, async ({ params, site }, reply) => {
    await revokeApiKey(deps, params.keyId)
    return redirect(reply.notice({ text: site.t.integrations.keys.revoked }), '/admin/api-keys')
  })
}
