import type { Fields } from '#http/editor/fields'
import { ART_FINISHES, ART_SHAPES, ART_TONES, ART_TOPS, type Art } from '#model/art'
import type { Draft } from '#model/draft'
import { slugify } from '#platform/text'

// What the forms of a product and of an option group share.

/** A readable code that isn't `taken`, and then is. */
export function newCode(name: string, taken: Set<string>, spell = (slug: string) => slug): string {
  const base = spell(slugify(name).slice(0, 90).toWellFormed() || 'item')
  let code = base
  for (let count = 2; taken.has(code); count++) code = `${base}-${count}`
  taken.add(code)
  return code
}

/** Hands out each SKU once: the typed one or, for a blank, one made of the name. */
export function skuReader(all: Iterable<string>, own: string[]): (row: Fields, name: string) => string {
  const known = new Set(all)
  const used = new Set([...known].filter((sku) => !own.includes(sku)))
  return (row, name) => {
    const sku = row.text('sku', 100) || newCode(name, known, (slug) => slug.toUpperCase())
    if (used.has(sku)) row.refuse('sku', row.t.menuConsole.errors.skuTaken)
    used.add(sku)
    known.add(sku)
    return sku
  }
}

export const readAllergens = (row: Fields): string[] => row.list('allergens', 30, 60)

export function artDraft({ milk, ice, ...named }: Partial<Art>): Draft {
  const answer = (value?: boolean): string => (value === undefined ? '' : value ? 'yes' : 'no')
  return { ...named, milk: answer(milk), ice: answer(ice) }
}

/** Only the parts that are chosen, since an option's art is laid over its product's. */
export function readArt(fields: Fields): Partial<Art> {
  const art = {
    shape: fields.choice('shape', ART_SHAPES),
    tone: fields.choice('tone', ART_TONES),
    top: fields.choice('top', ART_TOPS),
    finish: fields.choice('finish', ART_FINISHES),
    milk: fields.yesOrNo('milk'),
    ice: fields.yesOrNo('ice'),
  }
  return Object.fromEntries(Object.entries(art).filter(([, value]) => value !== undefined))
}
