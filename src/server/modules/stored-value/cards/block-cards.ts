// Freezes by staff, which a card's owner can't lift.
import { and, eq, isNull } from 'drizzle-orm'
import { members } from '#modules/identity/accounts/tables'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { isOpen, updateCard } from './own-cards.js'
import { cards } from './tables.js'
import { lockWithOwner } from './unowned-cards.js'

export function blockCard(deps: Deps, cardId: string): Promise<void> {
  return deps.db.tx(async (tx) => {
    await tx
      .update(cards)
      .set({ block: 'card' })
      .where(and(eq(cards.id, cardId), isOpen))
  })
}

/** A card whose account is frozen stays frozen with it. */
export function unblockCard(deps: Deps, cardId: string): Promise<void> {
  return deps.db.tx(async (tx) => {
    const seen = await tx.select().from(cards).where(eq(cards.id, cardId)).get()
    if (!seen) return
    const { memberId } = await lockWithOwner(tx, seen)
    const owner = memberId ? await tx.select().from(members).where(eq(members.id, memberId)).get() : undefined
    await updateCard(tx, cardId, { block: owner?.frozenAt ? 'account' : null })
  })
}

/** Under `lockCards`. A card that was blocked by itself stays so. */
export async function setAccountBlock(tx: Tx, memberId: string, isBlocked: boolean): Promise<void> {
  const isAffected = isBlocked ? and(isOpen, isNull(cards.block)) : eq(cards.block, 'account')
  await tx
    .update(cards)
    .set({ block: isBlocked ? 'account' : null })
    .where(and(eq(cards.memberId, memberId), isAffected))
}
