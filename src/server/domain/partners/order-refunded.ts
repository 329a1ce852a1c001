import { and, eq, gt } from 'drizzle-orm'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { tellPartner } from './events.js'
import { findLink } from './links.js'
import { paysForPurchases } from './programs.js'
import { partnerPurchases } from './tables.js'

/** Under the member's lock. Only what is left of a sale counts from now on, and a partner that paid for it is told. */
export async function onOrderRefunded(deps: Deps, tx: Tx, orderId: string, leftCents: number): Promise<void> {
  const shrinks = and(eq(partnerPurchases.orderId, orderId), gt(partnerPurchases.eligibleCents, leftCents))
  for (const { program, memberId, eligibleCents } of await tx.select().from(partnerPurchases).where(shrinks)) {
    const link = paysForPurchases(program) && (await findLink(tx, memberId, program))
    const event = { type: 'refund', amount: eligibleCents - leftCents } as const
    if (link) await tellPartner(deps, tx, link, `${orderId} ${leftCents}`, event)
  }
  await tx.update(partnerPurchases).set({ eligibleCents: leftCents }).where(shrinks)
}
