import type { Art } from '#model/art'
import { type Clues, guessArt, guessBase } from './guess-art.js'

interface Shelf {
  menu: string
  category: string
  /** What is shelved here, unless its name says otherwise. */
  shapes?: Art['shape'][]
}

/** In the order that they are shown. A shape that is on none of them is from the bakery. */
const SHELVES: Shelf[] = [
  { menu: 'Drinks', category: 'Hot coffee', shapes: ['demitasse', 'mug'] },
  { menu: 'Drinks', category: 'Cold coffee' },
  { menu: 'Drinks', category: 'Tea', shapes: ['teacup'] },
  { menu: 'Drinks', category: 'Iced tea' },
  { menu: 'Drinks', category: 'Blended', shapes: ['blended'] },
  { menu: 'Drinks', category: 'Hot drinks', shapes: ['cup'] },
  { menu: 'Drinks', category: 'Cold drinks', shapes: ['glass', 'bottle', 'can'] },
  { menu: 'Food', category: 'Bakery' },
  { menu: 'Food', category: 'Sandwiches', shapes: ['sandwich', 'wrap'] },
  { menu: 'Food', category: 'Bowls and boxes', shapes: ['bowl', 'salad'] },
  { menu: 'Food', category: 'Snacks', shapes: ['packet', 'takeout'] },
  { menu: 'At home', category: 'Coffee beans', shapes: ['bag'] },
  { menu: 'At home', category: 'Merchandise', shapes: ['tumbler'] },
]

export const GUESSED_CATEGORIES = SHELVES.map(({ category }) => category)

export function guessShelf(clues: Clues): Shelf {
  const { shape } = guessArt(clues)
  const byShape = SHELVES.find(({ shapes }) => shapes?.includes(shape))?.category ?? 'Bakery'
  return SHELVES[GUESSED_CATEGORIES.indexOf(narrowByName(byShape, clues.name))] as Shelf
}

function narrowByName(category: string, name: string): string {
  const base = guessBase(name)
  if (base && category === 'Hot drinks') return base === 'coffee' ? 'Hot coffee' : 'Tea'
  if (base && category === 'Cold drinks') return base === 'coffee' ? 'Cold coffee' : 'Iced tea'
  if (category === 'Coffee beans' && /chocolate/i.test(name)) return 'Snacks'
  return category === 'Bakery' && /\bbars?\b/i.test(name) ? 'Snacks' : category
}
