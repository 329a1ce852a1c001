import type { Art } from '#model/art'

/** One colour where the light falls, as it is, and in shade. */
export type Ramp = readonly [light: string, base: string, deep: string]

export const CREAM: Ramp = ['#fffdf7', '#fbeed8', '#e2c6a0']
export const CHINA: Ramp = ['#fffefb', '#f6ecdd', '#d5c0a6']
export const CRUST: Ramp = ['#f8cb76', '#e0923a', '#a5521c']
export const CRUMB: Ramp = ['#fdebb9', '#f6d68e', '#dfab5c']
export const COCOA: Ramp = ['#8a5236', '#5c2f1c', '#38190e']
export const LEAF: Ramp = ['#a9cc62', '#6ba043', '#3c7035']
export const BLUEBERRY: Ramp = ['#a3a8d6', '#5b4f9c', '#3b386e']
export const TOMATO: Ramp = ['#f7795f', '#df3f35', '#a82128']

// Glazes are middle values, so that they stand out from a light tile and a dark one alike.
export const TEAL: Ramp = ['#62a99c', '#2f7d73', '#1a504d']
const CLAY: Ramp = ['#ee9a6e', '#d0643c', '#963c24']
export const SLATE: Ramp = ['#8fb0cf', '#5680a8', '#345377']
export const OCHRE: Ramp = ['#f7cf74', '#e3a535', '#b0711c']

export const TONES: Record<Art['tone'], Ramp> = {
  coffee: ['#b06c32', '#64321a', '#35190d'],
  latte: ['#e6bd8a', '#c68748', '#8c4f24'],
  mocha: ['#b07a56', '#77432a', '#462314'],
  caramel: ['#f1bd6e', '#d58a35', '#99511a'],
  vanilla: ['#f7e2b6', '#dfb370', '#ad7638'],
  pumpkin: ['#f7b56e', '#e27e33', '#ab4d1b'],
  chai: ['#e4bc94', '#bf8654', '#8a522e'],
  tea: ['#eba24a', '#bf5d1e', '#7d2e11'],
  matcha: ['#bfd682', '#83aa48', '#4e7730'],
  mint: ['#cce8c3', '#8cc4a0', '#4f9177'],
  berry: ['#dd5f86', '#a62657', '#63163d'],
  strawberry: ['#fdbcb9', '#f27f88', '#ce4560'],
  peach: ['#ffd08f', '#fb9f52', '#e26b33'],
  citrus: ['#fef0a5', '#f7d04d', '#dba022'],
  lavender: ['#dccbee', '#ac90d2', '#7659a6'],
  water: ['#dff2f7', '#a3d3e6', '#5da2c6'],
}

const GLAZES: Partial<Record<Art['tone'], Ramp>> = {
  coffee: CLAY,
  matcha: CLAY,
  mint: CLAY,
  caramel: SLATE,
  tea: SLATE,
  strawberry: SLATE,
  mocha: OCHRE,
  lavender: OCHRE,
}

/** Crockery in a colour that sets off what it holds. */
export function glazeFor(tone: Art['tone']): Ramp {
  return GLAZES[tone] ?? TEAL
}
