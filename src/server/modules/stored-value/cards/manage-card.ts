import { and, eq } from 'drizzle-orm'
import { credit, debit } from '#modules/payments'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { fail, ok, type Result } from '#platform/result'
import { addNewCard, makeRoom, type TooManyCards } from './issue-card.js'
import type { CardRow } from './new-card.js'
import { notifyOwner } from './notify-owner.js'
import { type CardFailure, lockCards, ownCard, readCardRows, updateCard } from './own-cards.js'
import { cardAccount, postToCards } from './post-to-cards.js'
import { cards } from './tables.js'

/** Runs `change` on one of the member's cards, locked, unless staff have frozen it. */
export function changeCard<T, Failure extends { code: string } = never>(
  deps: Deps,
  memberId: string,
  cardId: string,
  change: (tx: Tx, card: CardRow) => Promise<Result<T, Failure>>,
): Promise<Result<T, Failure | CardFailure>> {
  return deps.db.tx(async (tx): Promise<Result<T, Failure | CardFailure>> => {
    await lockCards(tx, memberId)
    const card = await ownCard(tx, memberId, cardId, ['frozen'])
    if (!card.ok) return card
    return card.value.block ? fail({ code: 'CARD_BLOCKED' }) : change(tx, card.value)
  })
}

export interface CardEdit {
  nickname?: string
  isPrimary?: true
  /** A frozen card neither pays, reloads nor transfers. Refunds still reach it. */
  isFrozen?: boolean
}

export function editCard(
  deps: Deps,
  memberId: string,
  cardId: string,
  edit: CardEdit,
): Promise<Result<void, CardFailure>> {
  return changeCard(deps, memberId, cardId, async (tx, card) =>
    ok(
      await updateCard(tx, cardId, {
        nickname: edit.nickname ?? card.nickname,
        rank: edit.isPrimary ? await topRank(tx, memberId) : card.rank,
        status: (edit.isFrozen ?? card.status === 'frozen') ? 'frozen' : 'active',
      }),
    ),
  )
}

/** Only an empty card can go, so that nobody throws money away. */
export function removeCard(
  deps: Deps,
  memberId: string,
  cardId: string,
): Promise<Result<string, CardFailure | { code: 'CARD_NOT_EMPTY' }>> {
  return changeCard(deps, memberId, cardId, async (tx, card) => {
    if (card.balanceCents > 0) return fail({ code: 'CARD_NOT_EMPTY' })
    await updateCard(tx, cardId, { status: 'removed', rank: 0, autoReload: null })
    return ok(card.number.slice(-4))
  })
}

/** A digital card's owner never saw its security code, so a removed card comes back by its id. */
export function addCardBack(
  deps: Deps,
  memberId: string,
  cardId: string,
): Promise<Result<unknown, CardFailure | TooManyCards>> {
  return deps.db.tx(async (tx) => {
    const room = await makeRoom(tx, memberId)
    if (!room.ok) return room
    await tx
      .update(cards)
      .set({ status: 'active' })
      .where(and(eq(cards.id, cardId), eq(cards.memberId, memberId), eq(cards.status, 'removed')))
    return ownCard(tx, memberId, cardId, ['frozen'])
  })
}

/** Closes the card for good, and returns the id of the new one that has its balance. Its auto reload is off. */
export function reportLost(deps: Deps, memberId: string, cardId: string): Promise<Result<string, CardFailure>> {
  return changeCard(deps, memberId, cardId, async (tx, lost) => {
    const { balanceCents, currency, nickname } = lost
    const [primary] = await readCardRows(tx, memberId)
    const card = await addNewCard(deps, tx, memberId, currency)
    await updateCard(tx, card.id, { nickname, rank: primary?.id === cardId ? await topRank(tx, memberId) : 0 })
    await updateCard(tx, cardId, { status: 'lost', successorId: card.id, autoReload: null })
    await postToCards(
      tx,
      { id: `replacement:${cardId}`, kind: 'replacement', subjectId: cardId, currency, postedAt: deps.clock.now() },
      [debit(cardAccount(cardId), balanceCents), credit(cardAccount(card.id), balanceCents)],
    )
    await notifyOwner(deps, tx, 'replaced', card, balanceCents)
    if (lost.autoReload) await notifyOwner(deps, tx, 'autoReloadCardLost', card, lost.autoReload.amountCents)
    return ok(card.id)
  })
}

async function topRank(tx: Tx, memberId: string): Promise<number> {
  const [primary] = await readCardRows(tx, memberId)
  return (primary?.rank ?? 0) + 1
}
