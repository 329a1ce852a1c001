import { z } from 'zod'
import { staffWith } from '#http/access'
import { type Editable, editorAt } from '#http/editor/editor'
import { id, listQuery, optionalChoice } from '#http/inputs'
import { notFound, redirect } from '#http/respond'
import type { App } from '#http/types'
import { toCheckboxValue } from '#model/draft'
import { DELIVERY_STATES, EVENT_TYPES, type Webhook } from '#model/integrations'
import { slicePage } from '#model/paged'
import type { Deps } from '#platform/deps'
import { editVersion } from '#platform/edits'
import { hasWords } from '#platform/text'
import { DeliveriesPage, webhookPath } from '#views/exchange/webhooks/console/deliveries'
import { WebhookFormPage, WebhookListPage } from '#views/exchange/webhooks/console/webhooks'
import { listDeliveries, redeliver, sendTestEvent } from './deliveries.js'
import { findWebhook, listWebhooks, removeWebhook, saveWebhook } from './webhooks.js'

const ONE = '/admin/webhooks/:webhookId'
const params = z.object({ webhookId: id })

export function webhookPages(app: App, deps: Deps): void {
  const config = staffWith('settings')

  function editable(saved?: Webhook): Editable<Omit<Webhook, 'id'>, string> {
    const draft = saved
      ? { url: saved.url, eventTypes: saved.eventTypes, isOn: toCheckboxValue(saved.isOn) }
      : { url: '', eventTypes: [...EVENT_TYPES], isOn: 'on' }
    return {
      draft,
      version: editVersion(saved && draft),
      page: <WebhookFormPage id={saved?.id} />,
      read: (fields) => ({
        url: fields.text('url', 2000),
        eventTypes: fields.ticks('eventTypes', EVENT_TYPES),
        isOn: fields.isOn('isOn'),
      }),
      save: (webhook) => saveWebhook(deps, { ...webhook, id: saved?.id }),
      faultyFields: { WEBHOOK_ADDRESS_INVALID: 'url', WEBHOOK_ADDRESS_PRIVATE: 'url' },
      next: (_, webhookId) => webhookPath(webhookId),
    }
  }

  app.get('/admin/webhooks', { config, schema: { querystring: listQuery } }, async ({ query }, reply) => {
    const all = (await listWebhooks(deps)).filter(({ url, eventTypes }) => hasWords(`${url} ${eventTypes}`, query.q))
    return reply.page(<WebhookListPage found={slicePage(all, query.page)} />)
  })

  editorAt(app, '/admin/webhooks/new', 'settings', async () => editable())

  const querystring = listQuery.extend({ state: optionalChoice(DELIVERY_STATES) })
  app.get(ONE, { config, schema: { params, querystring } }, async ({ params, query }, reply) => {
    const webhook = await findWebhook(deps, params.webhookId)
    if (!webhook) return notFound(reply)
    return reply.page(<DeliveriesPage webhook={webhook} found={await listDeliveries(deps, webhook.id, query)} />)
  })

  editorAt(app, `${ONE}/edit`, 'settings', async (request) => {
    const webhook = await findWebhook(deps, params.parse(request.params).webhookId)
    return webhook && editable(webhook)
  })

  const sending = { params, body: z.object({ id: id.optional() }).nullish() }
  app.post(`${ONE}/send`, { config, schema: sending }, async ({ params, body, site }, reply) => {
    if (!(await findWebhook(deps, params.webhookId))) return notFound(reply)
    await (body?.id ? redeliver(deps, body.id) : sendTestEvent(deps, params.webhookId))
    return redirect(reply.notice({ text: site.t.integrations.deliveries.queued }), webhookPath(params.webhookId))
  })

  app.post(`${ONE}/remove`, { config, schema: { params } }, async ({ params, site }, reply) => {
    await removeWebhook(deps, params.webhookId)
    return redirect(reply.notice({ text: site.t.integrations.webhooks.removed }), '/admin/webhooks')
  })
}
