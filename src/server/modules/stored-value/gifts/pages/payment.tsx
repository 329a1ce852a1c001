import { randomUUID } from 'node:crypto'
import { z } from 'zod'
import { anyone } from '#http/access'
import { id, typedText } from '#http/inputs'
import { perMinute } from '#http/limits'
import { redirect } from '#http/respond'
import { ensureCustomer, getCustomer } from '#http/session'
import type { App } from '#http/types'
import { addMethodPath } from '#model/card'
import { ADD_PAYMENT } from '#model/checkout'
import { giftPaths } from '#model/gift'
import { forgetOneTimeAddress } from '#modules/payments/wallet/http/one-time-address'
import type { Deps } from '#platform/deps'
import { typedCard } from '#platform/gateways/payments/sandbox-cards'
import { PaymentPendingPage } from '#views/sales/checkout/pending'
import { giftProgress } from '../attempts.js'
import { buyGifts } from '../buy-gifts.js'
import { findGiftOrder } from '../find-orders.js'
import type { GiftPayment } from '../payment.js'
import { toGiftRequest } from './draft.js'
import { explainFailure } from './explain-failure.js'
import { showOrder } from './sent.js'

/** Without a script, demo mode's form also posts the fields of a test card. */
const paying = z.looseObject({ requestId: id, paymentInstrumentId: typedText, token: typedText })

export function paymentPages(app: App, deps: Deps): void {
  const charging = { config: { ...anyone, ...perMinute(60) }, schema: { body: paying } }
  app.post('/gift/pay', charging, async (request, reply) => {
    const { requestId, paymentInstrumentId } = request.body
    const buyer = ensureCustomer(request)
    const kept = request.session.gift
    if (kept?.requestId !== requestId) {
      const isSent = await giftProgress(deps, buyer, requestId, { onlyReads: true })
      return isSent
        ? redirect(reply, giftPaths.confirmation(requestId))
        : explainFailure(deps, reply, { code: 'GIFT_FORM_CHANGED' })
    }
    if (paymentInstrumentId === ADD_PAYMENT)
      return redirect(reply, addMethodPath(giftPaths.payment(kept.productNumber)))

    request.session.gift = { ...kept, triedMethodId: paymentInstrumentId || undefined }
    const payment = await readGiftPayment(deps, request.body)
    const wanted = toGiftRequest(kept.productNumber, kept.draft)
    const bought = await buyGifts(deps, {
      requestId,
      buyer,
      ip: request.ip,
      locale: request.site.locale,
      orderSource: 'Web',
      request: wanted,
      payment,
    })
    // A conflict is a second press, with a second token for the same card.
    return bought.ok || bought.error.code === 'REQUEST_CONFLICT'
      ? redirect(reply, giftPaths.confirmation(requestId))
      : explainFailure(deps, reply, bought.error)
  })

  const waiting = { config: anyone, schema: { querystring: z.object({ requestId: id.optional() }) } }
  app.get('/gift/confirmation', waiting, async (request, reply) => {
    const { session, query } = request
    const progress = query.requestId && (await giftProgress(deps, getCustomer(request), query.requestId))
    if (!progress) return redirect(reply, '/gift')
    if (progress.state === 'pending') return reply.status(202).page(<PaymentPendingPage />)
    if (progress.state === 'requires_action') return redirect(reply, progress.url)

    const kept = session.gift?.requestId === query.requestId ? session.gift : undefined
    if (progress.state === 'failed') {
      // Under the old id, trying the same method again would only be told of this failure.
      if (kept) session.gift = { ...kept, requestId: randomUUID() }
      return explainFailure(deps, reply, progress.failure)
    }
    if (kept) {
      session.gift = undefined
      forgetOneTimeAddress(request)
    }
    return showOrder(deps, reply, await findGiftOrder(deps, progress.orderId), { isNew: true })
  })
}

async function readGiftPayment(deps: Deps, form: z.output<typeof paying>): Promise<GiftPayment> {
  if (form.paymentInstrumentId) return { paymentInstrumentId: form.paymentInstrumentId }
  const card = typedCard.safeParse(form).data
  return { paymentInstrumentToken: form.token || (card && (await deps.sandbox?.processor.tokenize(card))) }
}
