import { UNMATCHED_PATH } from '#model/unmatched-payment'
import type { Site } from '#views/context'
import type { EmailContent } from '#views/layouts/email'

export function unmatchedAlertEmail({ t }: Site, count: number): EmailContent {
  const words = t.unmatched
  return {
    subject: words.waiting(count),
    heading: words.waiting(count),
    blocks: [
      { kind: 'text', text: words.lead },
      { kind: 'button', label: words.open, path: UNMATCHED_PATH },
    ],
  }
}
