import type { Art } from '#model/art'
import { type Clues, guessArt, guessBase } from './guess-art.js'

/** The menu of each category, in the order that they are shown. */
const MENUS = {
  'Hot coffee': 'Drinks',
  'Cold coffee': 'Drinks',
  Tea: 'Drinks',
  'Iced tea': 'Drinks',
  Blended: 'Drinks',
  'Hot drinks': 'Drinks',
  'Cold drinks': 'Drinks',
  Bakery: 'Food',
  Sandwiches: 'Food',
  'Bowls and boxes': 'Food',
  Snacks: 'Food',
  'Coffee beans': 'At home',
  Merchandise: 'At home',
}
type Category = keyof typeof MENUS

export const GUESSED_CATEGORIES = Object.keys(MENUS)

export function guessShelf(clues: Clues): { menu: string; category: string } {
  const category = resolveCategory(guessArt(clues).shape, clues)
  return { menu: MENUS[category], category }
}

function resolveCategory(shape: Art['shape'], { name }: Clues): Category {
  const base = guessBase(name)
  switch (shape) {
    case 'demitasse':
    case 'mug':
      return 'Hot coffee'
    case 'cup':
      return base === 'coffee' ? 'Hot coffee' : base === 'tea' ? 'Tea' : 'Hot drinks'
    case 'teacup':
      return 'Tea'
    case 'glass':
    case 'bottle':
    case 'can':
      return base === 'coffee' ? 'Cold coffee' : base === 'tea' ? 'Iced tea' : 'Cold drinks'
    case 'blended':
      return 'Blended'
    case 'sandwich':
    case 'wrap':
      return 'Sandwiches'
    case 'bowl':
    case 'salad':
      return 'Bowls and boxes'
    case 'tumbler':
      return 'Merchandise'
    case 'bag':
      return /chocolate/i.test(name) ? 'Snacks' : 'Coffee beans'
    case 'packet':
    case 'takeout':
      return 'Snacks'
    default:
      return /\bbars?\b/i.test(name) ? 'Snacks' : 'Bakery'
  }
}
