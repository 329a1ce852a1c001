import type { ReactElement } from 'react'
import type { Card } from '#model/card'
import { when } from '#views/format'
import { SiteLayout } from '#views/layouts/site'
import { usePersonalPage } from '#views/personal-page'
import { cardName, formatBalance, formatCardNumber } from '#views/stored-value/cards/labels'
import { ButtonLink } from '#views/ui/button'
import { Callout } from '#views/ui/callout'
import { EmptyState } from '#views/ui/empty-state'

interface Props {
  /** The first is shown, and the others are folded. */
  cards: { card: Card; barcodeUrl: string }[]
  now: number
  timeZone: string
}

/** What the service worker shows in place of a page of which it has no copy. */
export function OfflinePage({ cards, now, timeZone }: Props): ReactElement {
  const page = usePersonalPage()
  const { app, cards: cardWords } = page.t
  const words = app.offline
  const toMenu = <ButtonLink href="/menu" label={words.toMenu} look="quiet" />
  return (
    <SiteLayout title={words.title} isPrivate hasFooter={false}>
      <div className="page page--narrow stack">
        <div id="signed-out" hidden>
          <Callout icon="check">{words.signedOut}</Callout>
        </div>
        {cards.length === 0 ? (
          <EmptyState heading="h1" title={words.title} text={words.text}>
            {toMenu}
          </EmptyState>
        ) : (
          <>
            <h1>{cardWords.pay.title}</h1>
            {cards.map(({ card, barcodeUrl }, position) => (
              <details key={card.cardId} className="card saved-card" name="card" open={position === 0}>
                <summary className="spread">
                  <span>{cardName(page, card)}</span>
                  <strong className="subheading">{formatBalance(page, card)}</strong>
                </summary>
                <figure className="barcode">
                  <img src={barcodeUrl} alt={cardWords.pay.barcode} width={735} height={227} />
                  <figcaption>{formatCardNumber(card)}</figcaption>
                </figure>
                <p className="fine-print centered">{words.balanceAt(when(page, 'dateTime', now, timeZone))}</p>
              </details>
            ))}
            {toMenu}
          </>
        )}
      </div>
    </SiteLayout>
  )
}
