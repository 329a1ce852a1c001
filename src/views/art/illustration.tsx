import type { ReactElement } from 'react'
import type { Art } from '#model/art'
import { Cake, Loaf } from './cakes.js'
import { Cup, Demitasse, Teacup } from './ceramics.js'
import { Blended, Bottle, Glass, Mug } from './glassware.js'
import { Bag, Can, Packet, Takeout, Tumbler } from './goods.js'
import type { Drawing } from './paint.js'
import { Cookie, Croissant, Donut, Muffin, Scone } from './pastries.js'
import { Bagel, Bowl, Salad, Sandwich, Wrap } from './savouries.js'

const DRAWINGS: Record<Art['shape'], (art: Drawing) => ReactElement> = {
  demitasse: Demitasse,
  cup: Cup,
  mug: Mug,
  teacup: Teacup,
  glass: Glass,
  blended: Blended,
  bottle: Bottle,
  can: Can,
  croissant: Croissant,
  muffin: Muffin,
  cookie: Cookie,
  loaf: Loaf,
  scone: Scone,
  donut: Donut,
  cake: Cake,
  bagel: Bagel,
  sandwich: Sandwich,
  wrap: Wrap,
  bowl: Bowl,
  salad: Salad,
  packet: Packet,
  takeout: Takeout,
  bag: Bag,
  tumbler: Tumbler,
}

/** A standalone image file, with a clear background and its subject inside a circle that fits the square. */
export function Illustration({ art }: { art: Required<Art> }): ReactElement {
  const Subject = DRAWINGS[art.shape]
  return (
    // biome-ignore lint/a11y/noSvgWithoutTitle: the <img> that shows it carries the text, in the reader's language
    <svg
      xmlns="http://www.w3.org/2000/svg"
      viewBox="0 0 400 400"
      fill="none"
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <Subject {...art} />
    </svg>
  )
}
