import { z } from 'zod'
import { staffWith } from '#http/access'
import { id, listQuery } from '#http/inputs'
import { flashProblem, notFound, redirect } from '#http/respond'
import type { App } from '#http/types'
import { pageFrom } from '#platform/database/paging'
import type { Deps } from '#platform/deps'
import { money } from '#views/format'
import { GiftOrderListPage, StaffGiftOrderPage, staffGiftPath } from '#views/stored-value/gifts/console/orders'
import { resendGift } from '../delivery.js'
import { listDesigns } from '../designs.js'
import { findGiftOrder, searchGiftOrders } from '../find-orders.js'
import { refundGift } from '../refund-gift.js'

const params = z.object({ orderId: id })
const giftAction = params.extend({ giftId: id, action: z.enum(['resend', 'refund']) })

export function giftOrderPages(app: App, deps: Deps): void {
  // Gifts belong to no store, so they are for those who work for the whole chain.
  const config = staffWith('support')

  app.get('/admin/gifts', { config, schema: { querystring: listQuery } }, async ({ query }, reply) => {
    const found = await pageFrom((range) => searchGiftOrders(deps, query.q, range), query.page)
    return reply.page(<GiftOrderListPage found={found} />)
  })

  app.get('/admin/gifts/orders/:orderId', { config, schema: { params } }, async ({ params }, reply) => {
    const order = await findGiftOrder(deps, params.orderId)
    if (!order) return notFound(reply)
    return reply.page(<StaffGiftOrderPage order={order} designs={await listDesigns(deps.db.read)} />)
  })

  const acting = { config, schema: { params: giftAction } }
  app.post('/admin/gifts/orders/:orderId/:giftId/:action', acting, async (request, reply) => {
    const { site } = request
    const { orderId, giftId, action } = request.params
    const order = await findGiftOrder(deps, orderId)
    if (!order?.gifts.some((gift) => gift.id === giftId)) return notFound(reply)

    const done = await (action === 'refund' ? refundGift(deps, giftId) : resendGift(deps, giftId))
    if (!done.ok) return redirect(flashProblem(reply, done.error), staffGiftPath(orderId))
    const text = done.value
      ? site.t.giftConsole.refunded(money(site, done.value, order.currency))
      : site.t.gifts.order.resent
    return redirect(reply.notice({ text }), staffGiftPath(orderId))
  })
}
