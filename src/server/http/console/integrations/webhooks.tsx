import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import { DELIVERY_STATES, EVENT_TYPES } from '#client/shared/integrations'
import { pageOf } from '#client/shared/paged'
import {
  findWebhook,
  listDeliveries,
  listWebhooks,
  redeliver,
  removeWebhook,
  saveWebhook,
  sendTestEvent,
} from '#domain/webhooks'
import type { Deps } from '#platform/deps'
import { hasWords } from '#platform/text'
import { DeliveriesPage, webhookPath } from '#views/console/integrations/deliveries'
import { WebhookFormPage, WebhookListPage } from '#views/console/integrations/webhooks'
import { checkbox, choiceOf, id, listQuery } from '../../inputs.js'
import { staffWith } from '../../plugins/access.js'
import { notFound, redirect } from '../../respond.js'
import type { App } from '../../types.js'

const ONE = '/admin/webhooks/:webhookId'
const params = z.object({ webhookId: id })
const body = z.object({
  url: z.string().trim().max(2000),
  eventTypes: z.preprocess((sent) => [sent ?? []].flat(), z.array(z.enum(EVENT_TYPES)).max(100)),
  isOn: checkbox,
})

export function webhookPages(app: App, deps: Deps): void {
  const config = staffWith('settings')

  async function save(reply: FastifyReply, webhook: z.output<typeof body> & { id?: string }): Promise<FastifyReply> {
    const saved = await saveWebhook(deps, webhook)
    if (!saved.ok) return reply.status(422).page(<WebhookFormPage webhook={webhook} problem={saved.error} />)
    return redirect(reply.notice({ text: reply.request.site.t.console.saved }), webhookPath(saved.value))
  }

  app.get('/admin/webhooks', { config, schema: { querystring: listQuery } }, async ({ query }, reply) => {
    const all = (await listWebhooks(deps)).filter(({ url, eventTypes }) => hasWords(`${url} ${eventTypes}`, query.q))
    return reply.page(<WebhookListPage found={pageOf(all, query.page)} />)
  })

  app.get('/admin/webhooks/new', { config }, (_, reply) =>
    reply.page(<WebhookFormPage webhook={{ url: '', eventTypes: [...EVENT_TYPES], isOn: true }} />),
  )

  app.post('/admin/webhooks/new', { config, schema: { body } }, (request, reply) => save(reply, request.body))

  const querystring = listQuery.extend({ state: choiceOf(DELIVERY_STATES) })
  app.get(ONE, { config, schema: { params, querystring } }, async ({ params, query }, reply) => {
    const webhook = await findWebhook(deps, params.webhookId)
    if (!webhook) return notFound(reply)
    return reply.page(<DeliveriesPage webhook={webhook} found={await listDeliveries(deps, webhook.id, query)} />)
  })

  app.get(`${ONE}/edit`, { config, schema: { params } }, async ({ params }, reply) => {
    const webhook = await findWebhook(deps, params.webhookId)
    return webhook ? reply.page(<WebhookFormPage webhook={webhook} />) : notFound(reply)
  })

  app.post(`${ONE}/edit`, { config, schema: { params, body } }, (request, reply) =>
    save(reply, { ...request.body, id: request.params.webhookId }),
  )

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
