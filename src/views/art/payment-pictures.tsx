import type { ReactElement, ReactNode } from 'react'
import type { CardDesign } from '#model/card'
import { CARD_DRAWINGS, type Ink } from './cards.js'
import { buildInks } from './inks.js'

// Whole SVG documents, for clients that have none of our stylesheets.

/** A network is named and its logo is never drawn. Any other is a plain card. */
const NETWORK_NAMES = new Map([
  ['visa', 'Visa'],
  ['mastercard', 'Mastercard'],
  ['amex', 'Amex'],
  ['discover', 'Discover'],
  ['paypal', 'PayPal'],
  ['venmo', 'Venmo'],
])

export const cardPicturePath = (design: CardDesign, brandColor: string): string =>
  `/art/cards/${design}/${brandColor.slice(1)}.svg`

export const methodPicturePath = (brand: string): string =>
  `/art/payment-methods/${NETWORK_NAMES.has(brand) ? brand : 'card'}.svg`

function CardShape({ children }: { children: ReactNode }): ReactElement {
  return (
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 320 200" width={640} height={400} aria-hidden="true">
      <clipPath id="card">
        <rect width="320" height="200" rx="19" />
      </clipPath>
      <g clipPath="url(#card)">{children}</g>
    </svg>
  )
}

export function CardPicture({ design, brandColor }: { design: CardDesign; brandColor: string }): ReactElement {
  const { deep, solid, mid, soft, cream } = buildInks(brandColor)
  const ink: Ink = (shade) =>
    shade === 'line' ? { fill: 'none', stroke: cream } : { fill: [deep, solid, mid, soft, cream][shade] }
  return <CardShape>{CARD_DRAWINGS[design](ink)}</CardShape>
}

export function MethodPicture({ brand }: { brand: string }): ReactElement {
  return (
    <CardShape>
      <rect width="320" height="200" fill="#2b2f38" />
      <rect x="28" y="32" width="48" height="36" rx="7" fill="#d9c48a" />
      <text x="28" y="166" fill="#fff" fontFamily="system-ui, sans-serif" fontSize="38" fontWeight="700">
        {NETWORK_NAMES.get(brand) ?? '••••'}
      </text>
    </CardShape>
  )
}
