import type { Deps } from '#platform/deps'
import { catalogue } from './catalogue.js'
import { identifyCategories, listNewTrails } from './category-ids.js'

/** Gives ids to the categories of a menu that 0.1.0 saved. */
export async function upgradeMenu({ db }: Deps): Promise<void> {
  const seen = await catalogue.get(db.read)
  if (listNewTrails(seen.identities, seen.products).length === 0) return
  await db.tx(async (tx) => {
    await catalogue.revise(tx)
    const { identities, products } = await catalogue.get(tx)
    await identifyCategories(tx, identities, products)
  })
}
