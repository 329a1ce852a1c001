export const ART_SHAPES = [
  'demitasse',
  'cup',
  'mug',
  'teacup',
  'glass',
  'blended',
  'bottle',
  'can',
  'croissant',
  'muffin',
  'cookie',
  'loaf',
  'scone',
  'donut',
  'cake',
  'bagel',
  'sandwich',
  'wrap',
  'bowl',
  'salad',
  'packet',
  'takeout',
  'bag',
  'tumbler',
] as const

export const ART_TONES = [
  'coffee',
  'latte',
  'mocha',
  'caramel',
  'vanilla',
  'pumpkin',
  'chai',
  'tea',
  'matcha',
  'mint',
  'berry',
  'strawberry',
  'peach',
  'citrus',
  'lavender',
  'water',
] as const

export const ART_TOPS = ['plain', 'foam', 'whip'] as const
export const ART_FINISHES = ['none', 'caramel', 'chocolate', 'spice'] as const

/** What a product's illustration is drawn from. An option may change any part of it. */
export interface Art {
  shape: (typeof ART_SHAPES)[number]
  /** The colour of the drink, or of a food's filling or icing. */
  tone: (typeof ART_TONES)[number]
  top?: (typeof ART_TOPS)[number]
  /** A drizzle or a dusting. */
  finish?: (typeof ART_FINISHES)[number]
  /** Milk swirls through the drink. */
  milk?: boolean
  /** Cold drinks have ice unless this is false. */
  ice?: boolean
}

export function artUrl({ shape, tone, top = 'plain', finish = 'none', milk = false, ice = true }: Art): string {
  return `/art/${[shape, tone, top, finish, milk ? 'milk' : 'neat', ice ? 'ice' : 'noice'].join('-')}.svg`
}

/** The inverse of `artUrl`, given the file's name without its ending. */
export function parseArtName(name: string): Required<Art> | undefined {
  const parts = name.split('-')
  const shape = ART_SHAPES.find((each) => each === parts[0])
  const tone = ART_TONES.find((each) => each === parts[1])
  const top = ART_TOPS.find((each) => each === parts[2])
  const finish = ART_FINISHES.find((each) => each === parts[3])
  if (!shape || !tone || !top || !finish) return undefined
  const art = { shape, tone, top, finish, milk: parts[4] === 'milk', ice: parts[5] === 'ice' }
  return artUrl(art) === `/art/${name}.svg` ? art : undefined
}
