import assert from 'node:assert/strict'
import { eq } from 'drizzle-orm'
import { CARD_DESIGNS, type Card } from '#model/card'
import type { Member } from '#model/member'
import type { Currency } from '#model/money'
import { findMember } from '#modules/identity'
import { spendableCurrency } from '#modules/stores'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { fail, ok, type Result } from '#platform/result'
import { type CardRow, newCard } from './new-card.js'
import { lockCards, readCardRows, toCard } from './own-cards.js'
import { cards } from './tables.js'

const MAX_CARDS = 20

export type TooManyCards = { code: 'TOO_MANY_CARDS'; limit: number }

/** Locks a member's cards in order to add one. The first that they have is the primary card. */
export async function makeRoom(tx: Tx, memberId: string): Promise<Result<{ isFirst: boolean }, TooManyCards>> {
  await lockCards(tx, memberId)
  const { length } = await readCardRows(tx, memberId)
  return length < MAX_CARDS ? ok({ isFirst: length === 0 }) : fail({ code: 'TOO_MANY_CARDS', limit: MAX_CARDS })
}

/** A new, empty digital card in the currency of the member's country, or else in the one that the stores take. */
export function issueCard(deps: Deps, member: Pick<Member, 'id' | 'country'>): Promise<Result<Card, TooManyCards>> {
  return deps.db.tx(async (tx) => {
    const room = await makeRoom(tx, member.id)
    if (!room.ok) return room
    const card = await addNewCard(deps, tx, member.id, await spendableCurrency(tx, member.country))
    return ok(toCard(card, room.value.isFirst))
  })
}

/** The designs take turns, so that a member can tell their cards apart. */
export async function addNewCard(deps: Deps, tx: Tx, memberId: string, currency: Currency): Promise<CardRow> {
  const { length } = await readCardRows(tx, memberId)
  const card: CardRow = {
    ...newCard(deps, currency),
    memberId,
    registeredAt: deps.clock.now(),
    rank: length === 0 ? 1 : 0,
    design: CARD_DESIGNS[length % CARD_DESIGNS.length] ?? 'sunrise',
  }
  const [added] = await tx.insert(cards).values(card).onConflictDoNothing().returning()
  return added ?? addNewCard(deps, tx, memberId, currency)
}

/**
 * Where money that is owed to a card goes. `memberId` had it then, and their cards must be locked. It may since have
 * been lost, removed or passed on, and the money must still reach them: on another of their cards, or a new one.
 */
export async function cardToCredit(deps: Deps, tx: Tx, memberId: string | null, cardId: string): Promise<CardRow> {
  const own = memberId ? await readCardRows(tx, memberId) : []
  const kept = own.find(({ id }) => id === cardId)
  if (kept) return kept

  const [meant] = await tx.select().from(cards).where(eq(cards.id, cardId))
  assert(meant, `No card ${cardId}`)
  if (meant.successorId) return cardToCredit(deps, tx, memberId, meant.successorId)
  if (memberId && (await findMember(tx, memberId))) {
    const { currency } = meant
    return own.find((card) => card.currency === currency) ?? addNewCard(deps, tx, memberId, currency)
  }

  // It was in no account, or that one is closed, so the money is for whoever has the card now.
  if (!meant.memberId || meant.memberId === memberId) return meant
  await lockCards(tx, meant.memberId)
  return cardToCredit(deps, tx, meant.memberId, cardId)
}
