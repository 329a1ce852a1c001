import { and, eq, gt } from 'drizzle-orm'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { findPurchaseRecipient, tellPartner } from './events.js'
import { partnerPurchases } from './tables.js'

/** Under the member's lock. Only what is left of a sale counts from now on, and a partner that paid for it is told. */
export async function onOrderRefunded(deps: Deps, tx: Tx, orderId: string, leftCents: number): Promise<void> {
  const shrinks = and(eq(partnerPurchases.orderId, orderId), gt(partnerPurchases.eligibleCents, leftCents))
  for (const purchase of await tx.select().from(partnerPurchases).where(shrinks)) {
    const recipient = await findPurchaseRecipient(tx, purchase)
    const event = { type: 'refund', amount: purchase.eligibleCents - leftCents } as const
    if (recipient) await tellPartner(deps, tx, recipient, `${orderId} ${leftCents}`, event)
    const bonusMilliStars = Math.ceil((purchase.bonusMilliStars * leftCents) / purchase.eligibleCents)
    await tx
      .update(partnerPurchases)
      .set({ eligibleCents: leftCents, bonusMilliStars })
      .where(and(shrinks, eq(partnerPurchases.program, purchase.program)))
  }
}
