import { and, eq, isNull, or } from 'drizzle-orm'
import type { Card } from '#model/card'
import type { Deps } from '#platform/deps'
import { fail, ok, type Result } from '#platform/result'
import { makeRoom, type TooManyCards } from './issue-card.js'
import { toCard } from './own-cards.js'
import { type ProofFailure, proveCard, type TypedCard } from './prove-card.js'
import { cards } from './tables.js'
import { lockCard } from './unowned-cards.js'

export type RegisterFailure = ProofFailure | TooManyCards | { code: 'CARD_ALREADY_REGISTERED' }

/** Puts a card into the account of a member who has its number and code. */
export async function registerCard(
  deps: Deps,
  member: { id: string },
  typed: TypedCard,
): Promise<Result<Card, RegisterFailure>> {
  const proved = await proveCard(deps, member.id, typed)
  if (!proved.ok) return proved
  const { id, number, memberId, registeredAt } = proved.value

  return deps.db.tx(async (tx): Promise<Result<Card, RegisterFailure>> => {
    const room = await makeRoom(tx, member.id)
    if (!room.ok) return room
    if ((await lockCard(tx, id)).block) return fail({ code: 'CARD_BLOCKED' })
    // A new owner starts afresh, and doesn't see what the last one bought.
    const since = memberId === member.id ? { registeredAt } : { registeredAt: deps.clock.now(), nickname: '' }
    const [card] = await tx
      .update(cards)
      .set({ ...since, memberId: member.id, status: 'active', claimEmail: null, rank: room.value.isFirst ? 1 : 0 })
      .where(and(eq(cards.number, number), or(isNull(cards.memberId), eq(cards.status, 'removed'))))
      .returning()
    return card ? ok(toCard(card, room.value.isFirst)) : fail({ code: 'CARD_ALREADY_REGISTERED' })
  })
}
