import assert from 'node:assert/strict'
import type { Deps } from '#platform/deps'
import { withOneRevisionCheck } from '#platform/revisioned'
import { sendEmail } from '#server/send-email'
import { receiptEmail, refundEmail } from '#views/sales/orders/emails'
import { findReceipt } from '../receipts.js'

export async function sendReceipt(shared: Deps, { orderId }: { orderId: string }): Promise<void> {
  const deps = withOneRevisionCheck(shared)
  const receipt = await findReceipt(deps, orderId)
  assert(receipt, `No order ${orderId}`)
  if (receipt.email) await sendEmail(deps, receipt, (site) => receiptEmail(site, receipt))
}

export async function sendRefundNotice(deps: Deps, refund: { orderId: string; amountCents: number }): Promise<void> {
  const receipt = await findReceipt(deps, refund.orderId)
  assert(receipt, `No order ${refund.orderId}`)
  if (receipt.email) await sendEmail(deps, receipt, (site) => refundEmail(site, receipt, refund.amountCents))
}
