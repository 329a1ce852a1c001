import { type CardEvent, cardPath } from '#model/card'
import type { Site } from '#views/context'
import { cardMoney } from '#views/format'
import type { EmailContent } from '#views/layouts/email'

export function cardEmail(site: Site, event: CardEvent): EmailContent {
  const { kind, cardId, lastFour, amountCents, currency, reason } = event
  const words = site.t.cardEmails
  const { subject, text } = words.events[kind](cardMoney(site, amountCents, currency), lastFour)
  return {
    subject,
    heading: subject,
    blocks: [
      { kind: 'text', text: reason ? `${text} ${site.t.cards.autoReload.misses[reason]}` : text },
      { kind: 'button', label: words.view, path: cardPath(cardId) },
      { kind: 'fine-print', text: words.notYou },
    ],
  }
}
