import { z } from 'zod'
import { anyone } from '#http/access'
import { decline, getHttpStatus } from '#http/decline'
import { clientName, id, instant } from '#http/inputs'
import { perMinute } from '#http/limits'
import { errorBody, refuse } from '#http/respond'
import { ensureCustomer, getCustomer } from '#http/session'
import type { App } from '#http/types'
import { DELIVERY_METHODS } from '#model/gift'
import { asLocale } from '#model/locale'
import { CURRENCIES, sum } from '#model/money'
import { guessCountry } from '#modules/sales/cart/http/guess-country'
import { spendableCurrency } from '#modules/stores'
import type { Deps } from '#platform/deps'
import { giftProgress } from '../attempts.js'
import { buyGifts } from '../buy-gifts.js'
import { giftText, timeZone } from '../http/inputs.js'

const optionalId = z
  .string()
  .max(200)
  .nullish()
  .transform((given) => given || undefined)

// These bound only the size. The rules are the use case's, which has a code for each.
const egift = z
  .object({
    productNumber: id,
    amount: z.int(),
    recipientName: giftText,
    recipientEmail: giftText,
    message: giftText,
    deliveryMethod: z.enum(DELIVERY_METHODS).default('email'),
    deliverAt: instant.nullable().default(null),
  })
  .transform(({ amount, ...wish }) => ({ ...wish, amountCents: amount }))

const purchase = z.object({
  requestId: id,
  locale: z.unknown().optional().transform(asLocale),
  orderSource: clientName,
  currency: z.enum(CURRENCIES).optional(),
  timeZone: timeZone.default('UTC'),
  paymentType: z.enum(['CREDIT_CARD', 'PAYPAL', 'VENMO', 'SVC']).optional(),
  paymentInstrumentId: optionalId,
  paymentInstrumentToken: optionalId,
  senderName: giftText,
  senderEmail: giftText,
  egifts: z.array(egift).max(100),
  /** What the buyer was shown. Where either is given, `egifts` must agree with it. */
  totalAmount: z.int().nullish(),
  numberOfRecipients: z.int().nullish(),
})

const polling = z.object({ requestId: id.optional(), 'zero-retries': z.stringbool().default(false) })

export function purchaseCalls(app: App, deps: Deps): void {
  const buying = { config: { ...anyone, ...perMinute(60) }, schema: { body: purchase } }
  app.post('/apiproxy/v1/gift/gift-purchase', buying, async (request, reply) => {
    const { requestId, egifts: gifts, totalAmount, numberOfRecipients, ...rest } = request.body
    const { senderName, senderEmail, timeZone, currency, locale, orderSource, ...payment } = rest
    const totalCents = sum(gifts.map((gift) => gift.amountCents))
    if ((totalAmount ?? totalCents) !== totalCents) return decline(reply, { code: 'TENDER_MISMATCH' })
    if ((numberOfRecipients ?? gifts.length) !== gifts.length) return decline(reply, { code: 'GIFT_RECIPIENT_COUNT' })

    const usual = await spendableCurrency(deps.db.read, await guessCountry(deps, request, locale))
    const bought = await buyGifts(deps, {
      requestId,
      buyer: ensureCustomer(request),
      ip: request.ip,
      locale: locale ?? request.site.locale,
      orderSource,
      request: { senderName, senderEmail, timeZone, currency: currency ?? usual, gifts },
      payment,
    })
    return bought.ok ? { requestId, delay: request.settings.giftPollDelay } : decline(reply, bought.error)
  })

  const asking = { config: { ...anyone, ...perMinute(300) }, schema: { querystring: polling } }
  app.get('/apiproxy/v1/gift/gift-purchase-status', asking, async (request, reply) => {
    const { query, headers, settings } = request
    const requestId = id.safeParse(query.requestId ?? headers['x-request-id']).data
    const progress =
      requestId && (await giftProgress(deps, getCustomer(request), requestId, { onlyReads: query['zero-retries'] }))
    if (!progress) return refuse(reply, 404, { code: 'GIFT_NOT_FOUND' })

    if (progress.state === 'done') {
      const { orderNumber } = progress
      return { orderNumber, data: { context: { code: 'COMPLETED', orderNumber } } }
    }
    if (progress.state === 'failed') {
      const { error } = errorBody(request, progress.failure)
      const status = error.code === 'PAYMENT_ABANDONED' ? 402 : getHttpStatus(progress.failure)
      return reply.status(status).send({ error: { ...error, data: { context: { code: error.code } } } })
    }
    const action = progress.state === 'requires_action' && { requiresAction: { url: progress.url } }
    return reply.status(202).send({ requestId, delay: settings.giftPollDelay, ...action })
  })
}
