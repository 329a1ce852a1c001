export const GIFT_CATEGORIES = [
  'birthday',
  'thank-you',
  'celebration',
  'thinking-of-you',
  'seasons',
  'anytime',
] as const
export type GiftCategory = (typeof GIFT_CATEGORIES)[number]

/** Gifts that were sold name their design by its number, so a number is never changed or reused. */
export const DRAWN_DESIGNS = [
  ['10000001', 'birthday', 'cake'],
  ['10000002', 'birthday', 'balloons'],
  ['10000003', 'birthday', 'candles'],
  ['10000004', 'birthday', 'presents'],
  ['10000005', 'thank-you', 'bouquet'],
  ['10000006', 'thank-you', 'sunflower'],
  ['10000007', 'thank-you', 'songbird'],
  ['10000008', 'thank-you', 'wreath'],
  ['10000009', 'celebration', 'cheers'],
  ['10000010', 'celebration', 'fireworks'],
  ['10000011', 'celebration', 'trophy'],
  ['10000012', 'celebration', 'voyage'],
  ['10000013', 'thinking-of-you', 'together'],
  ['10000014', 'thinking-of-you', 'letter'],
  ['10000015', 'thinking-of-you', 'rainbow'],
  ['10000016', 'thinking-of-you', 'cat'],
  ['10000017', 'seasons', 'spring'],
  ['10000018', 'seasons', 'summer'],
  ['10000019', 'seasons', 'autumn'],
  ['10000020', 'seasons', 'winter'],
  ['10000021', 'anytime', 'breakfast'],
  ['10000022', 'anytime', 'shelf'],
  ['10000023', 'anytime', 'cafe'],
  ['10000024', 'anytime', 'tiles'],
] as const satisfies [string, GiftCategory, string][]

export type GiftDrawing = (typeof DRAWN_DESIGNS)[number][2]

export interface GiftDesign {
  productNumber: string
  category: GiftCategory
  /** A retired design is off sale. Gifts that have it keep it. */
  isRetired: boolean
  art: { drawing: GiftDrawing } | { name: string; imageUrl: string }
}

export const GIFT_ART_SIZE = { width: 1280, height: 800 }

/** The categories that have any of these designs. */
export function groupByCategory(all: GiftDesign[]): { category: GiftCategory; designs: GiftDesign[] }[] {
  return GIFT_CATEGORIES.map((category) => ({
    category,
    designs: all.filter((design) => design.category === category),
  })).filter(({ designs }) => designs.length > 0)
}
