import { type DisputeFile, disputePath, isUndecided } from '#model/dispute'
import type { Site } from '#views/context'
import { cardMoney } from '#views/format'
import type { EmailContent } from '#views/layouts/email'
import { describeDispute, utcTime } from './console/evidence.js'

export function disputeEmail(site: Site, dispute: DisputeFile): EmailContent {
  const words = site.t.disputes
  const { id, status, dueAt, amountCents, currency } = dispute
  const subject = words.headlines[status](cardMoney(site, amountCents, currency))
  const deadline = dueAt && isUndecided(status) ? words.answerBy(utcTime(site, dueAt)) : ''
  return {
    subject,
    heading: subject,
    blocks: [
      { kind: 'text', text: `${words.explanations[status]} ${deadline}`.trim() },
      { kind: 'rows', rows: describeDispute(site, dispute).map(({ label, text }) => ({ label, amount: text })) },
      { kind: 'button', label: words.view, path: disputePath(id) },
    ],
  }
}
