import type { Site } from '#views/context'
import { when } from '#views/format'
import type { EmailContent } from '#views/layouts/email'

export function replicaAlertEmail(site: Site, copiedAt: number, problem: string | null): EmailContent {
  const { offsite, open } = site.t.operations
  const { subject, advice } = offsite.alert
  return {
    subject,
    heading: subject,
    blocks: [
      { kind: 'text', text: advice(when(site, 'dateTime', copiedAt, 'UTC')) },
      ...(problem ? [{ kind: 'fine-print' as const, text: problem }] : []),
      { kind: 'button', label: open, path: '/admin/health' },
    ],
  }
}
