import type { ReactElement } from 'react'
import { usePage } from '#views/context'
import { CardArt } from '#views/stored-value/cards/card-art'
import { Icon } from '#views/ui/icon'

export interface Rates {
  starsPerDollar: number
  starsPerDollarWithCard: number
}

export function WaysToPay({ rates }: { rates: Rates }): ReactElement {
  const words = usePage().t.marketing.ways
  return (
    <section id="waystopay" className="stack">
      <h2>{words.title}</h2>
      <div className="rates">
        <div className="card">
          <div className="stack">
            <h3 className="display">{words.rate(rates.starsPerDollar)}</h3>
            <p>
              <strong>{words.asYouGo.title}</strong>
              {words.asYouGo.text}
            </p>
          </div>
          <span className="medallion">
            <Icon name="wallet" />
          </span>
        </div>
        <div className="star-hero">
          <div className="stack">
            <h3 className="display">{words.rate(rates.starsPerDollarWithCard)}</h3>
            <p>
              <strong>{words.withCard.title}</strong>
              {words.withCard.text}
            </p>
          </div>
          <CardArt design="sunrise" />
        </div>
      </div>
    </section>
  )
}
