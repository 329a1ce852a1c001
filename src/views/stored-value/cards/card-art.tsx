import type { ReactElement } from 'react'
import type { CardDesign } from '#model/card'
import { CARD_DRAWINGS, type Ink } from '#views/art/cards'
import { BrandName } from '#views/ui/logo'

/** The stylesheet mixes the shades. */
const byClass: Ink = (shade) => ({ className: `ink-${shade}` })

export function CardArt({ design, lastFour }: { design: CardDesign; lastFour?: string }): ReactElement {
  return (
    <div className="card-art" data-design={design} aria-hidden="true">
      <svg viewBox="0 0 320 200" aria-hidden="true">
        {CARD_DRAWINGS[design](byClass)}
      </svg>
      <BrandName />
      {lastFour && <span>•••• {lastFour}</span>}
    </div>
  )
}
