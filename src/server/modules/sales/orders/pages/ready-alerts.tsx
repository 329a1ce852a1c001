import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import { anyone } from '#http/access'
import { id } from '#http/inputs'
import { perMinute } from '#http/limits'
import { flashProblem, redirect, refuse } from '#http/respond'
import type { App } from '#http/types'
import type { Receipt } from '#model/order'
import { paths } from '#model/paths'
import { texterFor } from '#modules/identity'
import type { Deps } from '#platform/deps'
import { deriveVapidKeys } from '#platform/gateways/push'
import { explain } from '#views/messages/index'
import { OrderPage } from '#views/sales/orders/order'
import type { Alerts } from '#views/sales/orders/ready-alerts'
import { findArrival } from '../../pickup/arrivals.js'
import { askForPush, askForText, dropAlert, listAlerts } from '../ready-alerts.js'
import { findReceiptByToken } from '../receipts.js'

const params = z.object({ orderToken: id })
const body = z.discriminatedUnion('wish', [
  z.object({ wish: z.literal('text'), phone: z.string().max(40) }),
  z.object({ wish: z.literal('push'), endpoint: z.string().max(2000), p256dh: id, auth: id }),
  z.object({ wish: z.literal('stop'), channel: z.enum(['text', 'push']) }),
])

export async function showOrder(
  deps: Deps,
  reply: FastifyReply,
  receipt: Receipt,
  refused?: Alerts['refused'],
): Promise<FastifyReply> {
  const asked = await listAlerts(deps, receipt.order.orderId)
  const alerts = {
    pushKey: deriveVapidKeys(deps).publicKey,
    isPushOn: asked.some(({ channel }) => channel === 'push'),
    canText: texterFor(deps, reply.request.settings) !== null,
    textsTo: asked.find((alert) => alert.channel === 'text')?.phone.slice(-4),
    refused,
  }
  const arrival = await findArrival(deps, receipt.order.orderId)
  return reply.page(<OrderPage receipt={receipt} arrival={arrival} alerts={alerts} />)
}

/** Whoever holds an order's token may ask to be told when it is ready. */
export function readyAlertPages(app: App, deps: Deps): void {
  const PATH = '/orders/:orderToken/alerts'
  app.post(PATH, { config: { ...anyone, ...perMinute(30) }, schema: { params, body } }, async (request, reply) => {
    const receipt = await findReceiptByToken(deps, request.params.orderToken)
    if (!receipt) return refuse(reply, 404, { code: 'ORDER_NOT_FOUND' })
    const { orderId } = receipt.order
    const form = request.body

    if (form.wish === 'stop') {
      await dropAlert(deps, orderId, form.channel)
    } else if (form.wish === 'push') {
      const { endpoint, p256dh, auth } = form
      const asked = await askForPush(deps, orderId, { endpoint, keys: { p256dh, auth } })
      if (!asked.ok) flashProblem(reply, asked.error)
    } else {
      const asked = await askForText(deps, orderId, form.phone)
      if (!asked.ok && asked.error.code !== 'ALERT_TOO_LATE') {
        const refused = { phone: form.phone, reason: explain(request.site.t, asked.error) }
        return showOrder(deps, reply.status(422), receipt, refused)
      }
      if (!asked.ok) flashProblem(reply, asked.error)
    }
    return redirect(reply, paths.order(receipt.orderToken))
  })

  // A refused form leaves this address in the browser.
  app.get(PATH, { config: anyone, schema: { params } }, (request, reply) =>
    redirect(reply, paths.order(request.params.orderToken)),
  )
}
