import { handle, type JobHandler } from '#platform/jobs/queue'
import { giftEmailJob, giftReceiptJob, giftRefundJob } from '../delivery.js'
import { sendGift, sendGiftReceipt, sendGiftRefund } from './send-gift-emails.js'

export const giftJobs: JobHandler[] = [
  handle(giftEmailJob, sendGift),
  handle(giftReceiptJob, sendGiftReceipt),
  handle(giftRefundJob, sendGiftRefund),
]
