import { DRAWN_DESIGNS, type GiftCategory, type GiftDesign } from '#model/gift-design'
import type { Reader, Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { writeKeyValue } from '#platform/key-values'
import { fail, ok, type Result } from '#platform/result'
import { giftDesigns } from './tables.js'

const FIRST_UPLOAD_NUMBER = 20_000_001
const MAX_UPLOADS = 500

export type DesignChange = 'earlier' | 'later' | 'retire' | 'restore'

/** Every design, retired ones too, in the operator's order. */
export async function listDesigns(reader: Reader): Promise<GiftDesign[]> {
  const rows = await reader.select().from(giftDesigns).orderBy(giftDesigns.productNumber)
  const drawn = DRAWN_DESIGNS.map(([productNumber, category, drawing], position) => {
    const changed = rows.find((row) => row.productNumber === productNumber)
    return { productNumber, category, position, isRetired: false, ...changed, art: { drawing } }
  })
  const uploaded = rows.flatMap((row) => (row.upload ? [{ ...row, art: row.upload }] : []))
  return [...uploaded, ...drawn]
    .sort((a, b) => a.position - b.position)
    .map(({ productNumber, category, isRetired, art }) => ({ productNumber, category, isRetired, art }))
}

export async function designsOnSale(reader: Reader): Promise<GiftDesign[]> {
  return (await listDesigns(reader)).filter((design) => !design.isRetired)
}

export async function findDesign(reader: Reader, productNumber: string): Promise<GiftDesign | undefined> {
  return (await listDesigns(reader)).find((design) => design.productNumber === productNumber)
}

/** It comes first in its category. */
export function addDesign(
  deps: Deps,
  { name, category, imageUrl }: { name: string; category: GiftCategory; imageUrl: string },
): Promise<Result<undefined, { code: 'TOO_MANY_DESIGNS'; limit: number }>> {
  return deps.db.tx(async (tx) => {
    const designs = await lockDesigns(tx)
    const uploads = designs.length - DRAWN_DESIGNS.length
    if (uploads >= MAX_UPLOADS) return fail({ code: 'TOO_MANY_DESIGNS', limit: MAX_UPLOADS })

    const art = { name, imageUrl }
    const added = { productNumber: String(FIRST_UPLOAD_NUMBER + uploads), category, isRetired: false, art }
    await saveShelf(tx, [added, ...designs.filter((design) => design.category === category)])
    return ok()
  })
}

/** Returns whether there is such a design. */
export function changeDesign(deps: Deps, productNumber: string, change: DesignChange): Promise<boolean> {
  return deps.db.tx(async (tx) => {
    const designs = await lockDesigns(tx)
    const design = designs.find((each) => each.productNumber === productNumber)
    if (!design) return false

    const shelf = designs.filter(({ category }) => category === design.category)
    if (change === 'retire' || change === 'restore') {
      design.isRetired = change === 'retire'
    } else {
      const from = shelf.indexOf(design)
      shelf.splice(from, 1)
      shelf.splice(Math.max(0, from + (change === 'earlier' ? -1 : 1)), 0, design)
    }
    await saveShelf(tx, shelf)
    return true
  })
}

async function lockDesigns(tx: Tx): Promise<GiftDesign[]> {
  await writeKeyValue(tx, 'gift-designs', 'lock')
  return listDesigns(tx)
}

async function saveShelf(tx: Tx, shelf: GiftDesign[]): Promise<void> {
  for (const [position, { art, ...design }] of shelf.entries()) {
    await tx
      .insert(giftDesigns)
      .values({ ...design, position, upload: 'imageUrl' in art ? art : null })
      .onConflictDoUpdate({ target: giftDesigns.productNumber, set: { position, isRetired: design.isRetired } })
  }
}
