import { and, eq, inArray, isNull } from 'drizzle-orm'
import { disconnectApps } from '#modules/exchange'
import { setFrozen } from '#modules/identity'
import { members } from '#modules/identity/accounts/tables'
import { lockCards, lockWithOwner, updateCard } from '#modules/stored-value'
import { cards } from '#modules/stored-value/cards/tables'
import type { Deps } from '#platform/deps'

const isOpen = inArray(cards.status, ['active', 'frozen'])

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

/** Its cards go with it, since a barcode pays without anyone signing in. An intruder may have connected an app. */
export function freezeAccount(deps: Deps, memberId: string, isFrozen: boolean): Promise<void> {
  return deps.db.tx(async (tx) => {
    await lockCards(tx, memberId)
    await setFrozen(deps, tx, memberId, isFrozen)
    await tx
      .update(cards)
      .set({ block: isFrozen ? 'account' : null })
      .where(
        and(eq(cards.memberId, memberId), isFrozen ? and(isOpen, isNull(cards.block)) : eq(cards.block, 'account')),
      )
    if (isFrozen) await disconnectApps(tx, memberId)
  })
}
