import type { Product, Shelf } from '#model/menu'
import { slugify } from '#platform/text'

/** Pages of their own under `/menu`, which a menu of the same name would be hidden by. */
const TAKEN_SLUGS = new Set(['cart', 'product', 'search', 'featured', 'previous', 'favorites', 'store-locator'])

/** Menus, categories and subcategories exist for as long as they hold a product, in the order of their first. */
export function shelve(products: Product[]): Shelf[] {
  const root: Shelf = { name: '', href: '/menu', products: [], shelves: [] }
  for (const product of products) {
    const names = [product.menu, product.category, product.subcategory].filter(Boolean)
    names.reduce(shelfInside, root).products.push(product)
  }
  return root.shelves
}

function shelfInside(parent: Shelf, name: string, depth: number): Shelf {
  const slug = slugify(name) || 'more'
  const href = `${parent.href}/${encodeURIComponent(depth === 0 && TAKEN_SLUGS.has(slug) ? `${slug}-menu` : slug)}`
  const existing = parent.shelves.find((shelf) => shelf.href === href)
  if (existing) return existing

  const shelf = { name, href, products: [], shelves: [] }
  parent.shelves.push(shelf)
  return shelf
}

/** The shelves from the outermost down to the wanted one, or none. */
export function trailTo(shelves: Shelf[], isWanted: (shelf: Shelf) => boolean): Shelf[] {
  for (const shelf of shelves) {
    if (isWanted(shelf)) return [shelf]
    const below = trailTo(shelf.shelves, isWanted)
    if (below.length > 0) return [shelf, ...below]
  }
  return []
}

export function productsOn(shelf: Shelf): Product[] {
  return [...shelf.products, ...shelf.shelves.flatMap(productsOn)]
}
