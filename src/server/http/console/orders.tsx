import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import { ORDER_STATUSES } from '#client/shared/order'
import { worksAt } from '#client/shared/staff'
import { findReceipt, recentOrders, refundOrder, sendReceiptJob } from '#domain/orders'
import { pageFrom } from '#platform/database/paging'
import type { Deps } from '#platform/deps'
import { newToken } from '#platform/ids'
import { enqueue } from '#platform/jobs/queue'
import { OrderListPage, staffOrderPath } from '#views/console/orders/list'
import { type RefundAttempt, RefundPage } from '#views/console/orders/refund'
import { choiceOf, id, listQuery, searchText } from '../inputs.js'
import { staffWith } from '../plugins/access.js'
import { staffOf } from '../plugins/staff-session.js'
import { notFound, redirect } from '../respond.js'
import { centsOfTyped, typedText } from '../typed-amount.js'
import type { App } from '../types.js'

const params = z.object({ orderId: id })
const quantity = z.coerce.number().int().min(0).max(1000)
const refundForm = z.object({
  requestId: id,
  scope: z.enum(['all', 'lines', 'amount']),
  amount: typedText,
  /** One for each of the order's lines. */
  quantity: z.union([z.array(quantity).max(200), quantity.transform((only) => [only])]).default([]),
})

export function orderPages(app: App, deps: Deps): void {
  const config = staffWith('refunds')

  const querystring = listQuery.extend({ store: searchText, status: choiceOf(ORDER_STATUSES) })
  app.get('/admin/orders', { config, schema: { querystring } }, async (request, reply) => {
    const { q: search, store, status, page } = request.query
    const staff = staffOf(request)
    const among = store ? [store].filter((number) => worksAt(staff, number)) : staff.storeNumbers
    const found = await pageFrom((range) => recentOrders(deps, { among, search, status, ...range }), page)
    return reply.page(<OrderListPage found={found} />)
  })

  app.post('/admin/orders/:orderId/resend', { config, schema: { params } }, async (request, reply) => {
    const { orderId } = request.params
    const receipt = await findReceipt(deps, orderId)
    if (!receipt?.email || !worksAt(staffOf(request), receipt.store.storeNumber)) return notFound(reply)
    await deps.db.tx((tx) => enqueue(deps, tx, sendReceiptJob, { orderId }))
    return redirect(reply.notice({ text: request.site.t.refunds.resent(receipt.email) }), staffOrderPath(orderId))
  })

  app.get('/admin/orders/:orderId', { config, schema: { params } }, (request, reply) =>
    showOrder(deps, reply, request.params.orderId),
  )

  app.post('/admin/orders/:orderId', { config, schema: { params, body: refundForm } }, async (request, reply) => {
    const { orderId } = request.params
    const { requestId, scope, amount, quantity } = request.body
    const lines = quantity.map((count, position) => ({ position, quantity: count })).filter((line) => line.quantity > 0)
    const wanted = { all: {}, lines: { lines }, amount: { amountCents: centsOfTyped(amount) || 0 } }[scope]

    const refunded = await refundOrder(deps, staffOf(request), orderId, { requestId, ...wanted })
    if (!refunded.ok) return showOrder(deps, reply.status(422), orderId, { amount, quantity, problem: refunded.error })
    return redirect(reply.notice({ text: request.site.t.refunds.done }), staffOrderPath(orderId))
  })
}

async function showOrder(
  deps: Deps,
  reply: FastifyReply,
  orderId: string,
  attempt?: RefundAttempt,
): Promise<FastifyReply> {
  const receipt = await findReceipt(deps, orderId)
  if (!receipt || !worksAt(staffOf(reply.request), receipt.store.storeNumber)) return notFound(reply)
  return reply.page(<RefundPage receipt={receipt} requestId={newToken()} attempt={attempt} />)
}
