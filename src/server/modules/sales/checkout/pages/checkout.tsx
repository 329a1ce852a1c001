import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import { anyone } from '#http/access'
import { cents, checkbox, email, fieldErrors, firstName, id, tipCents } from '#http/inputs'
import { perMinute } from '#http/limits'
import { fromPublicCode } from '#http/public-codes'
import { redirect } from '#http/respond'
import { ensureCustomer, getCustomer } from '#http/session'
import type { App } from '#http/types'
import { GUEST_CHECKOUT, MEMBER_CHECKOUT } from '#model/checkout'
import { paths } from '#model/paths'
import { chooseCardEntry } from '#modules/payments'
import { CHECKOUT_ADDRESS, readOneTimeAddress } from '#modules/payments/wallet/http/one-time-address'
import type { Deps } from '#platform/deps'
import { typedCard } from '#platform/gateways/payments/sandbox-cards'
import { GuestCheckoutPage, type Typed } from '#views/sales/checkout/guest-checkout'
import { isGuestPaymentProblem } from '#views/sales/checkout/payment-problems'
import { placeOrder, resumeOrder } from '../place-order.js'
import { quoteCart } from '../quote-order.js'
import { acceptsTips } from '../resolve-tenders.js'
import { followPlacement, sendToCart } from './follow-placement.js'
import { memberCheckoutPages } from './member-checkout.js'

const typed = z.string().max(300).default('')
const draft = z.object({ firstName: typed, email: typed, marketingOptIn: checkbox })
const orderForm = draft.extend({
  orderId: id,
  amount: z.coerce.number().pipe(cents),
  tip: z.coerce.number().pipe(tipCents).default(0),
  token: typed,
  // Sent only without JavaScript, and only in demo mode: otherwise a card's number never reaches the server.
  number: typed,
  expiry: typed,
  cvc: typed,
  postalCode: typed,
})
const contact = z.object({ firstName, email, marketingOptIn: z.boolean() })

export function checkoutPages(app: App, deps: Deps): void {
  memberCheckoutPages(app, deps)

  const query = { querystring: z.object({ problem: id.transform(fromPublicCode).optional() }) }
  app.get(GUEST_CHECKOUT, { config: { ...anyone, ...perMinute(120) }, schema: query }, (request, reply) => {
    if (request.member) return redirect(reply, MEMBER_CHECKOUT)
    const { problem } = request.query
    return showCheckout(deps, reply, { errors: {}, problem: isGuestPaymentProblem(problem) ? problem : undefined })
  })

  // Keeps what was typed, on the way to a new price or to the billing address.
  const leaving = { body: draft.extend({ next: typed }) }
  app.post(GUEST_CHECKOUT, { config: anyone, schema: leaving }, ({ session, body: { next, ...guest } }, reply) => {
    session.guest = guest
    return redirect(reply, next === 'billing-address' ? CHECKOUT_ADDRESS : GUEST_CHECKOUT)
  })

  app.post(
    '/menu/cart/order',
    { config: { ...anyone, ...perMinute(60) }, schema: { body: orderForm } },
    async (request, reply) => {
      const form = request.body
      const { t } = request.site
      request.session.guest = draft.parse(form)

      const who = contact.safeParse(form)
      const card = form.token || form.amount === 0 || !deps.sandbox ? undefined : typedCard.safeParse(form)
      const errors = {
        ...fieldErrors(who.error, t.checkout.contactErrors),
        ...fieldErrors(card?.error, t.checkout.cardErrors),
      }
      if (!who.success || card?.error) return showCheckout(deps, reply.status(422), { errors })

      const token = card && deps.sandbox ? await deps.sandbox.processor.tokenize(card.data) : form.token
      const placed = await placeOrder(request.deps, ensureCustomer(request), {
        orderId: form.orderId,
        tenders: token ? [{ id: token, tender: 'CREDIT_CARD', amountCents: form.amount }] : [],
        takesTokens: true,
        tipCents: form.tip,
        contact: who.data,
        locale: request.site.locale,
        ip: request.ip,
      })
      return placed.ok && placed.value.state === 'pending'
        ? redirect(reply, paths.resumeOrder(form.orderId))
        : followPlacement(reply, placed)
    },
  )

  app.get(
    '/menu/cart/order/:orderId',
    { config: anyone, schema: { params: z.object({ orderId: id }) } },
    async (request, reply) =>
      followPlacement(reply, await resumeOrder(deps, getCustomer(request), request.params.orderId)),
  )
}

async function showCheckout(
  deps: Deps,
  reply: FastifyReply,
  shown: Pick<Typed, 'errors' | 'problem'>,
): Promise<FastifyReply> {
  const { request } = reply
  const quote = await quoteCart(request.deps, getCustomer(request))
  if (!quote.ok) return sendToCart(reply, quote.error)
  if (quote.value.store.cardsOnly) return sendToCart(reply, { code: 'CARDS_ONLY' })
  await request.track({ name: 'checkout_view', storeNumber: quote.value.store.storeNumber })
  return reply.page(
    <GuestCheckoutPage
      quote={quote.value}
      typed={{ ...shown, guest: request.session.guest }}
      cardEntry={chooseCardEntry(deps, request.settings)}
      address={await readOneTimeAddress(deps, request)}
      tipOptions={acceptsTips(request.settings, quote.value.pricing.totalCents) ? request.settings.tipOptions : []}
    />,
  )
}
