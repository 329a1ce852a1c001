import type { Site } from '#views/context'
import type { EmailContent } from '#views/layouts/email'

interface Newsletter {
  subject: string
  text: string
  postalAddress: string
  unsubscribePath: string
}

/** Marketing email: it says what it is and who sent it, and unsubscribes in one click (RFC 8058). */
export function newsletterEmail(
  { t, publicUrl }: Site,
  { subject, text, postalAddress, unsubscribePath }: Newsletter,
): EmailContent {
  return {
    subject,
    heading: subject,
    headers: {
      'List-Unsubscribe': `<${publicUrl}${unsubscribePath}>`,
      'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
    },
    blocks: [
      ...text.split(/(?:\r?\n){2,}/).map((paragraph) => ({ kind: 'text' as const, text: paragraph })),
      { kind: 'button', label: t.home.start, path: '/menu' },
      { kind: 'fine-print', text: t.privacy.advertisement(postalAddress) },
      { kind: 'link', label: t.privacy.unsubscribe.submit, path: unsubscribePath },
    ],
  }
}
