import type { Site } from '#views/context'
import type { EmailContent } from '#views/layouts/email'

export function testEmail({ t }: Site): EmailContent {
  const { subject, text, button } = t.setup.email
  return {
    subject,
    heading: subject,
    blocks: [
      { kind: 'text', text },
      { kind: 'button', label: button, path: '/admin/setup' },
    ],
  }
}
