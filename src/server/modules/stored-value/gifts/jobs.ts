import assert from 'node:assert/strict'
import type { GiftOrder } from '#model/gift'
import type { Deps } from '#platform/deps'
import { handle, type JobHandler, PermanentFailure } from '#platform/jobs/queue'
import { sendEmail } from '#server/send-email'
import { giftEmail, giftReceiptEmail, giftRefundEmail } from '#views/stored-value/gifts/emails'
import { giftEmailJob, giftReceiptJob, giftRefundJob, giftToMail, type Mailing, recordMailing } from './delivery.js'
import { findDesign } from './designs.js'
import { findGiftOrder } from './find-orders.js'
import { signClaimToken, signGiftOrderToken } from './tokens.js'

const toSender = ({ senderEmail, locale }: GiftOrder) => ({ email: senderEmail, locale })

export const giftJobs: JobHandler[] = [
  handle(giftEmailJob, sendGift),
  handle(giftReceiptJob, sendGiftReceipt),
  handle(giftRefundJob, sendGiftRefund),
]

async function sendGift(deps: Deps, mailing: Mailing): Promise<void> {
  const gift = await giftToMail(deps, mailing)
  if (!gift) return
  const order = await findGiftOrder(deps, gift.orderId)
  const design = await findDesign(deps.db.read, gift.productNumber)
  assert(order && design, `${gift.id} has no order or no design`)

  const recipient = { email: gift.recipientEmail, locale: order.locale }
  try {
    await sendEmail(deps, recipient, (site) => giftEmail(site, order, gift, design, signClaimToken(deps, gift)))
  } catch (error) {
    // A refused address is the buyer's to correct. Anything else is tried again.
    if (error instanceof PermanentFailure) return recordMailing(deps, mailing, 'bounced')
    throw error
  }
  await recordMailing(deps, mailing, 'sent')
}

async function sendGiftReceipt(deps: Deps, { orderId }: { orderId: string }): Promise<void> {
  const order = await findGiftOrder(deps, orderId)
  if (!order?.senderEmail) return
  await sendEmail(deps, toSender(order), (site) => giftReceiptEmail(site, order, signGiftOrderToken(deps, orderId)))
}

async function sendGiftRefund(deps: Deps, { orderId, giftId }: { orderId: string; giftId: string }): Promise<void> {
  const order = await findGiftOrder(deps, orderId)
  const gift = order?.gifts.find(({ id }) => id === giftId)
  if (gift && order?.senderEmail) await sendEmail(deps, toSender(order), (site) => giftRefundEmail(site, order, gift))
}
