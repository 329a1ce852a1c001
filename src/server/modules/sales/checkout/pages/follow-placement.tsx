import type { FastifyReply } from 'fastify'
import { toPublicCode } from '#http/public-codes'
import { flashProblem, redirect } from '#http/respond'
import { checkoutPath, GUEST_CHECKOUT, MEMBER_CHECKOUT, type PaymentChoice } from '#model/checkout'
import { paths, withQuery } from '#model/paths'
import { forgetOneTimeAddress } from '#modules/payments/wallet/http/one-time-address'
import type { Result } from '#platform/result'
import { isGuestPaymentProblem, isPaymentProblem } from '#views/sales/checkout/payment-problems'
import { PaymentPendingPage } from '#views/sales/checkout/pending'
import { rememberGuestOrder } from '../../orders/http/current-order.js'
import type { Placement, PlacementFailure } from '../place-order.js'

/** Takes the customer to wherever an attempt to order has left them. */
export async function followPlacement(
  reply: FastifyReply,
  placed: Result<Placement, PlacementFailure>,
  choice: PaymentChoice = { tip: 0 },
): Promise<FastifyReply> {
  const { member, site } = reply.request
  if (!placed.ok) {
    const { code } = placed.error
    const problem = toPublicCode(code)
    if (!member && isGuestPaymentProblem(code)) return redirect(reply, withQuery(GUEST_CHECKOUT, { problem }))
    if (member && isPaymentProblem(code)) return redirect(reply, checkoutPath(choice, problem))
    if ('limitCents' in placed.error) return redirect(flashProblem(reply, placed.error), checkoutPath(choice))
    return sendToCart(reply, placed.error)
  }
  if (placed.value.state === 'pending') return reply.status(202).page(<PaymentPendingPage />)
  if (placed.value.state === 'requires_action') return redirect(reply, placed.value.url)

  await reply.request.track({ name: 'order_placed' })
  forgetOneTimeAddress(reply.request)
  if (!member) rememberGuestOrder(reply.request, placed.value.orderId)
  const words = site.t.order
  const orderPath = paths.order(placed.value.orderToken)
  const action = member ? { label: words.follow, href: orderPath } : undefined
  reply.notice({ title: words.placedTitle, text: words.placedText, tone: 'success', action })
  return redirect(reply, member ? '/menu/previous' : orderPath)
}

/** For what is wrong with the store, the pickup or an item, which the cart explains with a next step. */
export function sendToCart(reply: FastifyReply, problem: PlacementFailure): FastifyReply {
  const { t } = reply.request.site
  if (problem.code === 'CART_EMPTY') return redirect(reply, '/menu/cart')
  if (problem.code === 'REQUEST_CONFLICT') flashProblem(reply, problem)
  if (problem.code === 'CARDS_ONLY') {
    const href = withQuery('/account/signin', { returnUrl: MEMBER_CHECKOUT })
    const words = t.memberCheckout.cardsOnly
    reply.notice({ title: words.title, text: t.problems.CARDS_ONLY, action: { label: words.signIn, href } })
    return redirect(reply, '/menu/cart')
  }
  return redirect(reply, '/menu/cart?blocked=1')
}
