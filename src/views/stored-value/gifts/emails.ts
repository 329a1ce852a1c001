import { type Gift, type GiftItem, type GiftOrder, giftPaths } from '#model/gift'
import type { GiftDesign } from '#model/gift-design'
import type { Site } from '#views/context'
import { namedMoney } from '#views/format'
import type { EmailContent } from '#views/layouts/email'
import { methodLabel } from '#views/payments/wallet/method-label'
import { describeArrival, designName, paidText } from './labels.js'

export function giftEmail(
  site: Site,
  order: GiftOrder,
  gift: GiftItem,
  design: GiftDesign,
  claimToken: string,
): EmailContent {
  const words = site.t.giftEmails.gift
  return {
    subject: words.subject(order.senderName),
    heading: words.heading(gift.recipientName),
    blocks: [
      { kind: 'picture', text: designName(site, design), source: giftPaths.picture(design.productNumber) },
      { kind: 'text', text: words.text(order.senderName, namedMoney(site, gift.amountCents, order.currency)) },
      { kind: 'quote', text: gift.message },
      { kind: 'button', label: words.open, path: giftPaths.claim(claimToken) },
      { kind: 'fine-print', text: words.note },
    ],
  }
}

export function giftReceiptEmail(site: Site, order: GiftOrder, orderToken: string): EmailContent {
  const { t } = site
  const words = t.giftEmails.receipt
  const rows = order.gifts.map((gift) => ({
    label: t.gifts.to(gift.recipientName),
    detail: [gift.recipientEmail, describeArrival(site, order, gift)].filter(Boolean).join(' · '),
    amount: namedMoney(site, gift.amountCents, order.currency),
  }))
  const total = { label: t.totals.total, amount: namedMoney(site, order.totalCents, order.currency) }
  return {
    subject: words.subject(order.orderNumber),
    heading: t.gifts.order.thanks,
    blocks: [
      { kind: 'rows', rows: [...rows, total], endsInTotal: true },
      { kind: 'text', text: paidText(site, order) },
      { kind: 'button', label: words.track, path: giftPaths.sent(orderToken) },
      { kind: 'fine-print', text: words.note },
    ],
  }
}

export function giftRefundEmail(site: Site, order: GiftOrder, gift: Gift): EmailContent {
  const words = site.t.giftEmails.refund
  const subject = words.subject(order.orderNumber)
  const amount = namedMoney(site, gift.voidedCents, order.currency)
  const text = words.text(gift.recipientName, amount, methodLabel(site, order.paidWith))
  return { subject, heading: subject, blocks: [{ kind: 'text', text }] }
}
