import { type MenuEntry, productRef, TRAIL_SEPARATOR } from '#model/menu-refs'
import { fold } from '#platform/text'
import type { Catalogue } from './catalogue.js'
import { listTrails, trailKey } from './category-ids.js'

const listed = new WeakMap<Catalogue, MenuEntry[]>()

/** Every category and product in menu order, on sale or not, and then the categories that are gone. */
export function listMenuEntries(catalogue: Catalogue): MenuEntry[] {
  const known = listed.get(catalogue)
  if (known) return known

  const unseen = new Map(catalogue.identities.categories)
  const entries: MenuEntry[] = []
  for (const product of catalogue.products) {
    const trails = listTrails(product)
    for (const trail of trails) {
      const category = unseen.get(trailKey(trail))
      if (category) entries.push({ refs: category.refs, trail, isGone: false })
      unseen.delete(trailKey(trail))
    }
    const trail = [...(trails.at(-1) ?? []), product.name]
    entries.push({ refs: [productRef(product.productNumber)], trail, isGone: false })
  }
  entries.push(...[...unseen.values()].map((category) => ({ ...category, isGone: true })))
  listed.set(catalogue, entries)
  return entries
}

/** All that goes by this name or product number. A whole trail, such as `Drinks › Tea`, names just one. */
export function findMenuRefs(catalogue: Catalogue, text: string): string[] {
  const live = listMenuEntries(catalogue).filter(({ isGone }) => !isGone)
  const wanted = fold(text)
  const wantedTrail = text.includes(TRAIL_SEPARATOR) && trailKey(text.split(TRAIL_SEPARATOR))
  const named = live.filter(
    ({ trail }) => fold(trail.at(-1) ?? '') === wanted || (wantedTrail && trailKey(trail) === wantedTrail),
  )
  const numbered = catalogue.products.filter(({ productNumber }) => fold(productNumber) === wanted)
  return [...new Set([...named.map(({ refs }) => refs[0]), ...numbered.map((each) => productRef(each.productNumber))])]
}

/** What these are called now. Those that have left the menu are left out. */
export function nameMenuRefs(catalogue: Catalogue, refs: string[]): string[] {
  const live = refs.length > 0 ? listMenuEntries(catalogue).filter(({ isGone }) => !isGone) : []
  return [...new Set(refs.flatMap((ref) => live.find((entry) => entry.refs.includes(ref))?.trail.at(-1) ?? []))]
}
