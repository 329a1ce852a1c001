import type { NightlyTask } from '#model/operations'
import type { Site } from '#views/context'
import type { EmailContent } from '#views/layouts/email'

export function nightlyAlertEmail({ t }: Site, chore: NightlyTask, problems: string[]): EmailContent {
  const { subject, advice } = t.operations.tasks[chore].alert
  return {
    subject,
    heading: subject,
    blocks: [
      { kind: 'text', text: advice },
      ...problems.map((text) => ({ kind: 'fine-print' as const, text })),
      { kind: 'button', label: t.operations.open, path: '/admin/health' },
    ],
  }
}
