import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import { anyone, signedIn } from '#http/access'
import { id } from '#http/inputs'
import { perMinute } from '#http/limits'
import { getMember } from '#http/member-session'
import { flashProblem, notFound, redirect } from '#http/respond'
import type { App } from '#http/types'
import { type GiftOrder, giftPaths, isUntouched } from '#model/gift'
import { withQuery } from '#model/paths'
import type { Deps } from '#platform/deps'
import { explain } from '#views/messages/index'
import { GiftHistoryPage } from '#views/stored-value/gifts/history'
import { GiftOrderPage, type RefusedCorrection } from '#views/stored-value/gifts/order'
import { redirectGift, resendGift } from '../delivery.js'
import { listDesigns } from '../designs.js'
import { listGiftOrders, openGiftOrder } from '../find-orders.js'
import { giftText } from '../http/inputs.js'
import { signClaimToken, signGiftOrderToken } from '../tokens.js'

const ORDERS_A_PAGE = 20

const params = z.object({ token: id })
const resending = z.object({ giftId: id, recipientEmail: giftText.unwrap().optional() })
const paged = z.object({ page: z.coerce.number().int().min(1).max(500).default(1) })

export function sentPages(app: App, deps: Deps): void {
  const config = { ...anyone, ...perMinute(60) }

  app.get('/gift/sent/:token', { config, schema: { params } }, async (request, reply) => {
    const found = await openGiftOrder(deps, request.params.token)
    if (found?.memberId && !request.member)
      return redirect(reply, withQuery('/account/signin', { returnUrl: request.url }))
    return showOrder(deps, reply, orderFor(reply, found))
  })

  const mailing = { config, schema: { params, body: resending } }
  app.post('/gift/sent/:token', mailing, async ({ params, body, site }, reply) => {
    const { giftId, recipientEmail } = body
    const order = orderFor(reply, await openGiftOrder(deps, params.token))
    if (!order?.gifts.some((gift) => gift.id === giftId)) return notFound(reply)

    const isCorrection = recipientEmail !== undefined
    const sent = await (isCorrection ? redirectGift(deps, giftId, recipientEmail) : resendGift(deps, giftId))
    // The form is in a sheet, which is gone if the gift has been opened meanwhile.
    if (!sent.ok && isCorrection && order.gifts.some((gift) => gift.id === giftId && isUntouched(gift))) {
      const correction = { giftId, typed: recipientEmail, error: explain(site.t, sent.error) }
      return showOrder(deps, reply.status(422), order, { correction })
    }
    if (sent.ok) reply.notice({ text: site.t.gifts.order[isCorrection ? 'corrected' : 'resent'] })
    else flashProblem(reply, sent.error)
    return redirect(reply, `${giftPaths.sent(params.token)}#closed`)
  })

  app.get('/account/history/egift', { config: signedIn, schema: { querystring: paged } }, async (request, reply) => {
    const { page } = request.query
    const range = { limit: ORDERS_A_PAGE + 1, offset: (page - 1) * ORDERS_A_PAGE }
    const found = await listGiftOrders(deps, getMember(request).id, range)
    const orders = found
      .slice(0, ORDERS_A_PAGE)
      .map((order) => ({ order, href: giftPaths.sent(signGiftOrderToken(deps, order.id)) }))
    return reply.page(<GiftHistoryPage orders={orders} page={page} hasMore={found.length > ORDERS_A_PAGE} />)
  })
}

/** A guest's order is for whoever has its link. A member's is for the member alone. */
function orderFor(
  { request }: FastifyReply,
  found?: { order: GiftOrder; memberId: string | null },
): GiftOrder | undefined {
  return !found?.memberId || found.memberId === request.member?.id ? found?.order : undefined
}

export async function showOrder(
  deps: Deps,
  reply: FastifyReply,
  order?: GiftOrder,
  { isNew = false, correction }: { isNew?: boolean; correction?: RefusedCorrection } = {},
): Promise<FastifyReply> {
  if (!order) return notFound(reply)
  const toShare = order.gifts.filter(({ state }) => state === 'link')
  return reply.page(
    <GiftOrderPage
      order={order}
      designs={await listDesigns(deps.db.read)}
      href={giftPaths.sent(signGiftOrderToken(deps, order.id))}
      claimPaths={Object.fromEntries(toShare.map((gift) => [gift.id, giftPaths.claim(signClaimToken(deps, gift))]))}
      isNew={isNew}
      correction={correction}
    />,
  )
}
