import type { ReactElement } from 'react'
import { GIFT_ART_SIZE, type GiftDrawing } from '#model/gift-design'
import { buildInks, type Drawing } from '#views/art/inks'
import * as anytime from './anytime.js'
import * as birthday from './birthday.js'
import * as celebration from './celebration.js'
import * as seasons from './seasons.js'
import * as thankYou from './thank-you.js'
import * as thinkingOfYou from './thinking-of-you.js'

const DRAWINGS: Record<GiftDrawing, Drawing> = {
  ...birthday,
  ...thankYou,
  ...celebration,
  ...thinkingOfYou,
  ...seasons,
  ...anytime,
}

/** A whole SVG document. */
export function GiftPicture({ drawing, brandColor }: { drawing: GiftDrawing; brandColor: string }): ReactElement {
  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      viewBox="0 0 320 200"
      {...GIFT_ART_SIZE}
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden="true"
    >
      {DRAWINGS[drawing](buildInks(brandColor))}
    </svg>
  )
}
