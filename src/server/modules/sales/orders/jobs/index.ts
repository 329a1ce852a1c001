import { handle, type JobHandler } from '#platform/jobs/queue'
import { sendEmail } from '#server/send-email'
import { lateOrderEmail } from '#views/sales/orders/emails'
import { lateOrderNoticeJob } from '../../checkout/order-purchase.js'
import { refundNoticeJob, sendReceiptJob } from '../email-customer.js'
import { readyAlertJob } from '../ready-alerts.js'
import { sendReadyAlert } from './send-ready-alert.js'
import { sendReceipt, sendRefundNotice } from './send-receipt.js'

export const orderJobs: JobHandler[] = [
  handle(sendReceiptJob, sendReceipt),
  handle(refundNoticeJob, sendRefundNotice),
  handle(lateOrderNoticeJob, (deps, notice) => sendEmail(deps, notice, (site) => lateOrderEmail(site, notice))),
  handle(readyAlertJob, sendReadyAlert),
]
