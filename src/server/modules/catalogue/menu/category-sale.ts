import { and, eq, inArray } from 'drizzle-orm'
import type { CategoryId } from '#model/catalogue'
import { inBatches } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { catalogue } from './catalogue.js'
import { findCategory } from './categories.js'
import { trailKey } from './category-ids.js'
import { products } from './tables.js'

/**
 * Putting a category back undoes only its own withdrawal, or that of one around it. Returns how many of its products
 * then stay off sale, because they were withdrawn by themselves or with a category inside it.
 */
export function setCategoryOnSale(deps: Deps, id: CategoryId, onSale: boolean): Promise<number> {
  return deps.db.tx(async (tx) => {
    await catalogue.revise(tx)
    const current = await catalogue.get(tx)
    const category = findCategory(current, id)
    if (!category) return 0
    const refsAt = (trail: string[]): string[] => current.identities.categories.get(trailKey(trail))?.refs ?? []
    const refsAround = category.trail.flatMap((_, depth) => refsAt(category.trail.slice(0, depth + 1)))

    const change = { onSale, withdrawnWith: onSale ? null : refsAt(category.trail)[0] }
    const isDue = onSale ? inArray(products.withdrawnWith, refsAround) : eq(products.onSale, true)
    let leftOff = category.products.filter((product) => !product.onSale).length
    for (const numbers of inBatches(category.products.map(({ productNumber }) => productNumber))) {
      const changed = await tx
        .update(products)
        .set(change)
        .where(and(inArray(products.productNumber, numbers), isDue))
        .returning({ productNumber: products.productNumber })
      leftOff -= changed.length
    }
    return onSale ? leftOff : 0
  })
}
