import { eq } from 'drizzle-orm'
import { MAX_OFFERS_IN_ORDER } from '#model/offers'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { type Cart, lockCart, saveCart } from './cart.js'
import { type CartLine, type CartOffer, carts } from './tables.js'

/**
 * At sign-in the guest's cart joins the member's and is then gone. The result may be over the item limit: the cart
 * says so and lets the customer choose what to drop.
 */
export async function mergeCarts(deps: Deps, visitorId: string, memberId: string): Promise<void> {
  if (!visitorId) return
  await deps.db.tx(async (tx) => {
    const member = await lockCart(deps, tx, memberId)
    const guest = await lockCart(deps, tx, visitorId)
    await forgetCart(tx, visitorId)
    await saveCart(deps, tx, member, {
      ...toPickupChoices(guest.storeNumber ? guest : member),
      lines: mergeLines(member.lines, guest.lines),
      offers: mergeOffers(member.offers, guest.offers),
    })
  })
}

export async function forgetCart(tx: Tx, ownerId: string): Promise<void> {
  await tx.delete(carts).where(eq(carts.ownerId, ownerId))
}

function toPickupChoices({ storeNumber, pickupOption, consumptionType, scheduledFor }: Cart): Partial<Cart> {
  return { storeNumber, pickupOption, consumptionType, scheduledFor }
}

/** The member's rewards stay. Of two coupons, the cart keeps the better and says why the other went. */
function mergeOffers(kept: CartOffer[], joining: CartOffer[]): CartOffer[] {
  const added = joining.filter(({ code }) => !kept.some((offer) => offer.code === code))
  return [...kept, ...added].slice(0, MAX_OFFERS_IN_ORDER)
}

/** A drink in both carts was most likely added twice by someone who wants it once, so quantities are not summed. */
function mergeLines(kept: CartLine[], joining: CartLine[]): CartLine[] {
  const merged = new Map(kept.map((line) => [line.key, line]))
  for (const line of joining) {
    if (line.quantity > (merged.get(line.key)?.quantity ?? 0)) merged.set(line.key, line)
  }
  return [...merged.values()]
}
