import type { DisputeEvent, DisputeFile } from '#model/dispute'
import type { Site } from '#views/context'
import { cardMoney, when } from '#views/format'
import { memberFilePath } from '#views/operations/support/console/paths'
import { methodLabel } from '#views/payments/wallet/method-label'
import { staffGiftPath } from '#views/stored-value/gifts/console/orders'
import { staffOrderPath } from '../../orders/console/list.js'

export const utcTime = (site: Site, at: number): string => site.t.disputes.utc(when(site, 'dateTime', at, 'UTC'))

export const eventText = ({ t }: Site, { kind, detail = '' }: DisputeEvent): string => t.disputes.events[kind](detail)

export function describeDispute(site: Site, dispute: DisputeFile): { label: string; text: string; href?: string }[] {
  const words = site.t.disputes
  const { labels } = words
  const { customer, bought } = dispute
  const paths: Record<string, (id: string) => string> = { order: staffOrderPath, gift: staffGiftPath }
  return [
    {
      label: labels.customer,
      text: [customer.name, customer.email].filter(Boolean).join(', ') || words.noCustomer,
      href: customer.memberId ? memberFilePath(customer.memberId) : undefined,
    },
    { label: labels.bought, text: words.bought[bought.kind], href: paths[bought.kind]?.(bought.id) },
    {
      label: labels.paid,
      text: `${cardMoney(site, dispute.paidCents, dispute.currency)}, ${utcTime(site, dispute.paidAt)}`,
    },
    { label: labels.method, text: methodLabel(site, dispute) },
    { label: labels.reason, text: words.reason(dispute.reason) },
    { label: labels.paymentReference, text: dispute.paymentReference },
    { label: labels.reference, text: dispute.reference },
  ]
}

/** For the provider's form. What customers typed stays on its own line. */
export function evidenceText(site: Site, dispute: DisputeFile): string {
  const events = dispute.history.map((event) =>
    [
      utcTime(site, event.at),
      eventText(site, event),
      event.storeName,
      event.amountCents && cardMoney(site, event.amountCents, dispute.currency),
    ]
      .filter(Boolean)
      .join(' · '),
  )
  const facts = describeDispute(site, dispute).map(({ label, text }) => `${label}: ${text}`)
  return [site.t.disputes.evidenceTitle(site.brand.name, dispute.reference), '', ...facts, '', ...events, '']
    .map((line) => line.replace(/\s+/g, ' '))
    .join('\r\n')
}
