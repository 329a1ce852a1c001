import type { ReactElement } from 'react'
import type { CardDesign } from '#model/card'
import { CARD_DRAWINGS, type Ink } from '#views/art/cards'
import { Cached } from '#views/ui/cached'
import { BrandName } from '#views/ui/logo'

/** The stylesheet mixes the shades. */
const byClass: Ink = (shade) => ({ className: `ink-${shade}` })

interface Props {
  design: CardDesign
  lastFour?: string
}

export function CardArt(props: Props): ReactElement {
  return (
    <Cached
      as="div"
      className="card-art"
      data-design={props.design}
      aria-hidden="true"
      component={Face}
      props={props}
    />
  )
}

function Face({ design, lastFour }: Props): ReactElement {
  return (
    <>
      <svg viewBox="0 0 320 200" aria-hidden="true">
        {CARD_DRAWINGS[design](byClass)}
      </svg>
      <BrandName />
      {lastFour && <span>•••• {lastFour}</span>}
    </>
  )
}
