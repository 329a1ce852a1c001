import type { Site } from '#views/context'
import type { EmailContent } from '#views/layouts/email'

export function invitationEmail({ t }: Site, path: string, days: number): EmailContent {
  const words = t.staff.invitation
  return {
    subject: words.emailSubject,
    heading: words.title,
    blocks: [
      { kind: 'text', text: words.emailText(days) },
      { kind: 'button', label: words.submit, path },
    ],
  }
}
