import type { Product } from '#model/menu'
import { productRef } from '#model/menu-refs'
import type { Settings } from '#modules/settings'
import { fold } from '#platform/text'
import type { Catalogue } from './catalogue.js'
import { listTrails, trailKey } from './category-ids.js'

type Rule = Settings['rewardRules'][number]

/** Whole words, or their plurals. */
function saysAny(words: string[], names: string[]): boolean {
  const described = ` ${fold(names.join(' '))} `
  return words.some((word) => ['', 's', 'es'].some((end) => described.includes(` ${fold(word)}${end} `)))
}

/** A pick of the product itself settles it. After that an exception wins, whether by category or by word. */
export function ruleCovers(rule: Rule, product: Product, refs: string[]): boolean {
  const own = productRef(product.productNumber)
  if (rule.exceptProducts.includes(own)) return false
  if (rule.products.includes(own)) return true

  const names = [product.menu, product.category, product.subcategory, product.name]
  if (refs.some((ref) => rule.exceptProducts.includes(ref)) || saysAny(rule.except, names)) return false
  return isForAnything(rule) || refs.some((ref) => rule.products.includes(ref)) || saysAny(rule.words, names)
}

const isForAnything = ({ words, products }: Rule): boolean => words.length === 0 && products.length === 0

/** The rule with the picks that it needs to cover, under the new names, just what it covered under the old. */
export function pinRule(rule: Rule, before: Catalogue, after: Catalogue): Rule {
  const pinned = { ...rule, products: [...rule.products], exceptProducts: [...rule.exceptProducts] }
  const pin = (list: string[], ref: string): unknown => list.includes(ref) || list.push(ref)
  const refsIn = ({ identities }: Catalogue, { productNumber }: Product): string[] =>
    identities.refs.get(productNumber) ?? []

  // A category is pinned whole, so that products which join it later are treated as they would have been.
  const trailsNow = new Map(
    [...after.identities.categories.values()].flatMap(({ refs, trail }) => refs.map((ref) => [ref, trail])),
  )
  for (const { refs, trail } of before.identities.categories.values()) {
    const hasLost = (words: string[]): boolean =>
      saysAny(words, trail.slice(-1)) && !saysAny(words, (trailsNow.get(refs[0]) ?? trail).slice(-1))
    if (hasLost(rule.words)) pin(pinned.products, refs[0])
    if (hasLost(rule.except)) pin(pinned.exceptProducts, refs[0])
  }

  for (const product of after.products) {
    const earlier = before.byNumber.get(product.productNumber)
    // One that has moved to another category goes by that category.
    if (!earlier || !refsIn(before, earlier).every((ref) => refsIn(after, product).includes(ref))) continue
    const wasCovered = ruleCovers(rule, earlier, refsIn(before, earlier))
    if (wasCovered === ruleCovers(pinned, product, refsIn(after, product))) continue
    // A first pick would narrow a rule that is for anything.
    if (wasCovered && isForAnything(pinned)) pinned.products.push(...listMenuRefs(after))
    pin(wasCovered ? pinned.products : pinned.exceptProducts, productRef(product.productNumber))
  }
  return pinned
}

function listMenuRefs({ products, identities }: Catalogue): string[] {
  const menus = new Set(products.map((product) => trailKey(listTrails(product)[0] ?? [])))
  return [...menus].flatMap((key) => identities.categories.get(key)?.refs[0] ?? [])
}
