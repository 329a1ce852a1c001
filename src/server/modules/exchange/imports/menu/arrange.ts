import type { Catalogue } from '#modules/catalogue'
import type { DraftedProduct } from './draft-product.js'
import { GUESSED_CATEGORIES } from './guess-shelf.js'

/** Keeps each category on one menu, and puts guessed categories in their usual order. A file's own order stands. */
export function arrange(drafts: DraftedProduct[], catalogue: Catalogue): DraftedProduct[] {
  const stated = drafts.filter((draft) => !draft.isMenuGuessed).map((draft) => draft.product)
  const menus = new Map([...catalogue.products, ...stated].map(({ category, menu }) => [category, menu]))
  for (const { product } of drafts.filter((draft) => draft.isMenuGuessed)) {
    product.menu = menus.get(product.category) ?? commonestMenu(drafts, product.category)
    menus.set(product.category, product.menu)
  }

  if (drafts.some(({ rows }) => rows.some(({ values }) => values.category))) return drafts
  const rank = ({ product }: DraftedProduct): number => GUESSED_CATEGORIES.indexOf(product.category)
  return drafts.toSorted((a, b) => rank(a) - rank(b))
}

function commonestMenu(drafts: DraftedProduct[], category: string): string {
  const votes = new Map<string, number>()
  for (const { product } of drafts) {
    if (product.category === category) votes.set(product.menu, (votes.get(product.menu) ?? 0) + 1)
  }
  return [...votes].reduce((max, each) => (each[1] > max[1] ? each : max))[0]
}
