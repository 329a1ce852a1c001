import assert from 'node:assert/strict'
import { eq } from 'drizzle-orm'
import type { Currency } from '#model/money'
import { credit, debit } from '#modules/payments'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { fail, ok, type Result } from '#platform/result'
import { cardToCredit, makeRoom, type TooManyCards } from './issue-card.js'
import { checkLimits, type LimitFailure } from './limits.js'
import { type CardRow, newCard } from './new-card.js'
import { type CardFailure, lockCards, ownCard, readCardRows, updateCard } from './own-cards.js'
import { cardAccount, postToCards } from './post-to-cards.js'
import { cards } from './tables.js'

// A gift is a card that belongs to whoever holds its number and code, until it joins an account.

export type AdoptFailure = TooManyCards
export type MergeFailure = CardFailure | LimitFailure | { code: 'CURRENCY_MISMATCH' }

/** Returns the id of a new, empty card. */
export async function addUnownedCard(deps: Deps, tx: Tx, currency: Currency): Promise<string> {
  const [added] = await tx.insert(cards).values(newCard(deps, currency)).onConflictDoNothing().returning()
  return added?.id ?? addUnownedCard(deps, tx, currency)
}

/** One card, whoever has it. Where a member's cards are needed too, they are locked first. */
export async function lockCard(tx: Tx, id: string): Promise<CardRow> {
  const [card] = await tx.update(cards).set({ rank: cards.rank }).where(eq(cards.id, id)).returning()
  assert(card, `No card ${id}`)
  return card
}

/** Its owner first, as everywhere, so that a till and an order never wait for each other. */
export async function lockWithOwner(tx: Tx, seen: CardRow): Promise<CardRow> {
  if (seen.memberId) await lockCards(tx, seen.memberId)
  const card = await lockCard(tx, seen.id)
  return card.memberId === seen.memberId ? card : lockWithOwner(tx, card)
}

/** Whoever knew its number and code no longer does. */
export async function renumberCard(deps: Deps, tx: Tx, id: string): Promise<void> {
  const { number, sealedPin } = newCard(deps, 'USD')
  await updateCard(tx, id, { number, sealedPin })
}

/** It becomes the primary card of a member whose others are all empty, so that checkout offers it. */
export async function adoptCard(
  deps: Deps,
  tx: Tx,
  memberId: string,
  card: CardRow,
): Promise<Result<undefined, AdoptFailure>> {
  const room = await makeRoom(tx, memberId)
  if (!room.ok) return room
  const own = await readCardRows(tx, memberId)
  const rank = own.every(({ balanceCents }) => balanceCents === 0) ? (own[0]?.rank ?? 0) + 1 : 0
  await updateCard(tx, card.id, { memberId, registeredAt: deps.clock.now(), rank })
  return ok()
}

/** Moves all that a locked card holds onto one of the member's locked cards, and closes it. */
export async function mergeCard(
  deps: Deps,
  tx: Tx,
  memberId: string,
  { id, currency, balanceCents }: CardRow,
  intoCardId: string,
): Promise<Result<undefined, MergeFailure>> {
  const into = await ownCard(tx, memberId, intoCardId)
  if (!into.ok) return into
  if (into.value.currency !== currency) return fail({ code: 'CURRENCY_MISMATCH' })
  const fits = await checkLimits(deps, tx, into.value, balanceCents)
  if (!fits.ok) return fits

  await postToCards(
    tx,
    { id: `merge:${id}`, kind: 'gift_merge', subjectId: id, currency, postedAt: deps.clock.now() },
    [debit(cardAccount(id), balanceCents), credit(cardAccount(intoCardId), balanceCents)],
  )
  await updateCard(tx, id, { status: 'inactive', successorId: intoCardId })
  return ok()
}

/** Locks the card that would get back what `cardId` paid while `memberId` had it. */
export async function lockCardToCredit(
  deps: Deps,
  tx: Tx,
  memberId: string | null,
  cardId: string,
): Promise<Result<CardRow, { code: 'CARD_CLOSED' }>> {
  await lockUsedCard(tx, memberId, cardId)
  const card = await cardToCredit(deps, tx, memberId, cardId)
  return card.status === 'lost' || card.status === 'inactive' ? fail({ code: 'CARD_CLOSED' }) : ok(card)
}

/** Locks a card with whoever has it now, after whoever had it when it was used. */
export async function lockUsedCard(tx: Tx, memberId: string | null, cardId: string): Promise<CardRow> {
  if (memberId) await lockCards(tx, memberId)
  const card = await tx.select().from(cards).where(eq(cards.id, cardId)).get()
  assert(card, `No card ${cardId}`)
  return lockWithOwner(tx, card)
}
