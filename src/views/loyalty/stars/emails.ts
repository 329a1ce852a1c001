import type { ExpiringStars } from '#model/stars'
import type { Site } from '#views/context'
import { when } from '#views/format'
import type { EmailContent } from '#views/layouts/email'

export function expiringStarsEmail(site: Site, { stars, expiresAt }: ExpiringStars, balance: number): EmailContent {
  const words = site.t.stars.email
  const subject = words.subject(stars, when(site, 'date', expiresAt, 'UTC'))
  return {
    subject,
    heading: subject,
    blocks: [
      { kind: 'text', text: words.text(balance) },
      { kind: 'button', label: words.action, path: '/account/rewards' },
    ],
  }
}
