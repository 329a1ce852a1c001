import type { Art } from '#model/art'
import { fold } from '#platform/text'

/** The first rule with one of its words or phrases in the text wins. Plurals count. */
type Rules<T> = [T, RegExp][]

function rules<T>(...list: [T, string][]): Rules<T> {
  return list.map(([value, words]) => [value, matchAnyWord(words)])
}

function matchAnyWord(words: string): RegExp {
  return new RegExp(`\\b(${words.replaceAll(', ', '|')})(e?s)?\\b`)
}

function pick<T>(list: Rules<T>, text: string): T | undefined {
  return list.find(([, pattern]) => pattern.test(text))?.[0]
}

const TEA = matchAnyWord('tea, chai, matcha, earl grey, rooibos, chamomile, oolong, london fog, infusion')
const COFFEE = matchAnyWord(
  'coffee, espresso, latte, cappuccino, americano, macchiato, mocha, flat white, cortado, cafe, caffe, brew, roast, drip, pour over',
)
const ICED = matchAnyWord('iced, cold, nitro, on ice')
const MILKY = matchAnyWord(
  String.raw`latte, cappuccino, macchiato, mocha, flat white, cortado, misto, au lait, \w*milk, cream, creme, hot chocolate, cocoa`,
)

// Order matters: a coffee cake is a cake, and a cookie frappé a drink.
const SHAPES = rules<Art['shape']>(
  ['blended', String.raw`frapp\w*, blended, smoothie, shake, milkshake, slush`],
  ['cup', 'latte, cappuccino, macchiato, mocha, flat white, hot chocolate, cocoa, steamed, steamer, cider'],
  ['tumbler', 'tumbler, mug, flask, merchandise, merch, drinkware'],
  ['croissant', 'croissant, danish, pain au, pastry, pastries, turnover'],
  ['wrap', 'wrap, burrito, taco, quesadilla'],
  ['sandwich', 'sandwich, panini, toast, toastie, melt, baguette, burger, blt, club, slider'],
  ['bagel', 'bagel, pretzel'],
  ['muffin', 'muffin, cupcake'],
  ['scone', 'scone, biscuit'],
  ['donut', 'donut, doughnut, bun, roll'],
  ['loaf', 'loaf, bread, bar'],
  ['cake', String.raw`\w*cake, brownie, pie, tart, quiche, dessert`],
  ['cookie', 'cookie, biscotti, madeleine, macaron, graham, wafel, waffle, shortbread, bakery'],
  ['bottle', 'juice, bottle, bottled, water, kombucha'],
  ['can', 'soda, cola, seltzer, can, energy drink, ginger ale, root beer'],
  ['salad', 'salad, greens, slaw'],
  ['bowl', 'bowl, oatmeal, porridge, parfait, yogurt, granola, grain, soup, egg, box, tray, spread, cheese, cheddar'],
  ['bag', 'whole bean, coffee bean, espresso bean, ground, lb, pod'],
  ['packet', String.raw`chip, crisp, \w*corn, nut, almond, trail mix, gum, candy, bite, snack`],
  ['glass', 'lemonade, refresher, cooler, spritz, tonic, drink'],
  ['demitasse', 'espresso, ristretto, cortado, doppio'],
  ['teacup', 'tea, chai, matcha, earl grey, rooibos, chamomile, oolong, infusion, mint'],
  ['mug', 'coffee, americano, brew, brewed, roast, drip, pour over, misto, au lait'],
  ['cup', 'creme, milk, beverage'],
  ['bowl', 'banana, fruit, food, breakfast, lunch'],
)
const DRINKS: Art['shape'][] = ['demitasse', 'cup', 'mug', 'teacup', 'glass', 'blended', 'bottle', 'can']
/** A cold drink goes in a glass, unless it comes in one of these. */
const OWN_VESSELS: Art['shape'][] = ['blended', 'bottle', 'can']
const PACKAGING: Art['tone'][] = ['peach', 'mint', 'berry', 'citrus', 'water', 'lavender']

const TONES = rules<Art['tone']>(
  ['pumpkin', 'pumpkin, carrot, sweet potato'],
  ['matcha', 'matcha, green tea, pistachio, kiwi, spinach, avocado, pesto, kale, green'],
  ['chai', 'chai, cinnamon, gingerbread'],
  ['vanilla', 'white chocolate, white hot chocolate, white mocha'],
  ['mocha', 'mocha, chocolate, chocolaty, cocoa, brownie, java chip'],
  ['caramel', 'caramel, toffee, maple, brown sugar, apple, peanut'],
  ['strawberry', 'strawberry, pink, watermelon, cherry, tomato, ham, bacon, birthday'],
  ['berry', String.raw`\w*berry, \w*berries, hibiscus, passion, dragon\w*, acai, grape, raisin`],
  ['lavender', 'lavender, violet, ube, taro'],
  ['mint', String.raw`\w*mint`],
  ['peach', 'peach, mango, apricot, orange, turkey, chicken'],
  ['citrus', 'lemon, lemonade, citrus, lime, pineapple, banana, egg, cheese, cheddar'],
  ['vanilla', 'vanilla, creme, coconut, steamed milk, yogurt'],
  ['tea', 'tea, earl grey, rooibos'],
  ['caramel', 'honey'],
  ['water', 'water, soda, tonic'],
)
const TOPS = rules<Art['top']>(
  ['whip', String.raw`frapp\w*, mocha, hot chocolate, cocoa, con panna, creme, whipped, pumpkin spice`],
  ['foam', 'latte, cappuccino, macchiato, flat white, cortado, foam, cream, nitro, steamed'],
)
const FINISHES = rules<Art['finish']>(
  ['caramel', 'caramel, toffee, honey'],
  ['chocolate', 'mocha, chocolate, chocolaty, cocoa, chip'],
  ['spice', 'spice, cinnamon, chai, pumpkin, cappuccino, gingerbread'],
)

export interface Clues {
  name: string
  form?: string
  category?: string
  /** The names of its sizes. */
  sizes?: string
}

/** An illustration for a product that has none. Its name says the most, then its category. */
export function guessArt(clues: Clues): Art {
  const name = fold(clues.name)
  const vessel = pick(SHAPES, name) ?? pick(SHAPES, fold(clues.category ?? '')) ?? shapeBySize(clues)
  if (!DRINKS.includes(vessel)) return { shape: vessel, tone: pick(TONES, name) ?? guessPlainTone(vessel, name) }

  const shape = guessTemperature(clues) === 'iced' && !OWN_VESSELS.includes(vessel) ? 'glass' : vessel
  const milk = MILKY.test(name)
  const top = pick(TOPS, name) ?? 'plain'
  const finish = top === 'plain' ? 'none' : (pick(FINISHES, name) ?? 'none')
  return {
    shape,
    tone: pick(TONES, name) ?? guessPlainTone(shape, name),
    top,
    finish,
    milk,
    ice: !name.includes('nitro'),
  }
}

/** Packaging has no natural colour, so it takes one from the name, and a shelf of snacks isn't all alike. */
function guessPlainTone(shape: Art['shape'], name: string): Art['tone'] {
  if (shape === 'packet' || shape === 'takeout') return PACKAGING[name.length % PACKAGING.length] ?? 'peach'
  if (!DRINKS.includes(shape)) return shape === 'bag' ? 'coffee' : 'latte'
  if (MILKY.test(name) || shape === 'blended') return 'latte'
  if (COFFEE.test(name) || shape === 'mug') return 'coffee'
  return shape === 'teacup' ? 'tea' : 'peach'
}

/** What comes in several sizes is poured, and what is measured in ounces is bottled. */
function shapeBySize({ name, category, sizes = '', form }: Clues): Art['shape'] {
  if (/^[\d.]+ ?(fl )?(oz|ml)$/i.test(sizes) && !form) return 'bottle'
  if (sizes.trim() || form) return 'cup'
  return /\b(beans?|blend)\b/i.test(`${name} ${category}`) ? 'bag' : 'takeout'
}

export function isDrink({ shape }: Art): boolean {
  return DRINKS.includes(shape)
}

/** Only where the words say so. */
export function guessTemperature({ name, form = '', category = '' }: Clues): 'hot' | 'iced' | undefined {
  for (const text of [form, name, category].map(fold)) {
    const [isHot, isIced] = [/\bhot\b/.test(text), ICED.test(text)]
    if (isHot !== isIced) return isHot ? 'hot' : 'iced'
  }
  return undefined
}

export function guessBase(name: string): 'tea' | 'coffee' | undefined {
  if (TEA.test(fold(name))) return 'tea'
  return COFFEE.test(fold(name)) ? 'coffee' : undefined
}
