import type { ReactElement } from 'react'
import { type Card, cardPath } from '#model/card'
import { usePage } from '#views/context'
import { usePersonalPage } from '#views/personal-page'
import { Icon } from '#views/ui/icon'
import { CardArt } from './card-art.js'
import { cardName, formatBalance } from './labels.js'

/** A card in a list. */
export function CardTile({ card }: { card: Card }): ReactElement {
  const page = usePersonalPage()
  return (
    <a className="card card-row plain" href={cardPath(card.cardId)}>
      <CardArt design={card.design} />
      <div>
        <strong>{cardName(page, card)}</strong>
        <div className="tags">
          <span>{formatBalance(page, card)}</span>
          <CardTags card={card} />
        </div>
      </div>
      <Icon name="forward" />
    </a>
  )
}

export function CardTags({ card }: { card: Card }): ReactElement {
  const { tags } = usePage().t.cards
  return (
    <>
      {card.isPrimary && <span className="tag">{tags.primary}</span>}
      {card.isFrozen && <span className="tag tag--warning">{tags.frozen}</span>}
    </>
  )
}
