import { randomUUID } from 'node:crypto'
import { eq } from 'drizzle-orm'
import { gifts } from '#modules/stored-value/gifts/tables'
import { lastLink } from './members.js'

export const CAKE = '10000001'

export const wish = (rest) => ({
  productNumber: CAKE,
  amount: 2500,
  recipientName: 'Robin',
  recipientEmail: `${randomUUID()}@example.com`,
  message: 'Enjoy!',
  deliveryMethod: 'email',
  ...rest,
})

export async function orderOf(buyer, egifts, { card, ...rest } = {}) {
  const payment =
    rest.paymentInstrumentId || rest.paymentInstrumentToken
      ? {}
      : { paymentInstrumentToken: await buyer.tokenize(card) }
  return {
    requestId: randomUUID(),
    paymentType: 'CREDIT_CARD',
    senderName: 'Sam',
    senderEmail: 'sam@example.com',
    egifts,
    ...payment,
    ...rest,
  }
}

export const send = (buyer, order) => buyer.json('POST', '/apiproxy/v1/gift/gift-purchase', order)
export const statusOf = (buyer, { requestId }, query = '') =>
  buyer.get(`/apiproxy/v1/gift/gift-purchase-status${query}`, { 'x-request-id': requestId })

/** The refusal, or else how the purchase ended. */
export async function buy(buyer, egifts, rest) {
  const order = await orderOf(buyer, egifts, rest)
  const sent = await send(buyer, order)
  return sent.statusCode === 200 ? statusOf(buyer, order) : sent
}

export const cardBehind = (shop, link) =>
  shop
    .visitor()
    .json('POST', '/apiproxy/v1/account/cards/get-card-info-from-token', { cashstarToken: link.split('/').at(-1) })

export const rowFor = (shop, email) =>
  shop.deps.db.read.select().from(gifts).where(eq(gifts.recipientEmail, email)).get()

export async function giveOne(shop, rest) {
  const gift = wish(rest)
  const senderEmail = `${randomUUID()}@example.com`
  const { orderNumber } = (await buy(shop.visitor(), [gift], { senderEmail })).json()
  const { id, orderId } = await rowFor(shop, gift.recipientEmail)
  const [link, sent] = [
    await lastLink(shop, gift.recipientEmail, '/gift/claim'),
    await lastLink(shop, senderEmail, '/gift/sent'),
  ]
  return { ...gift, id, orderNumber, senderEmail, link, sent, refund: `/admin/gifts/orders/${orderId}/${id}/refund` }
}
