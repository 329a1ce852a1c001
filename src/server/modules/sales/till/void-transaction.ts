import assert from 'node:assert/strict'
import { eq } from 'drizzle-orm'
import { isVoidable } from '#model/till'
import { returnStars } from '#modules/loyalty'
import { type CardRow, cardToCredit, lockCards, lockWithOwner, updateCard } from '#modules/stored-value'
import { cards } from '#modules/stored-value/cards/tables'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { fail, ok, type Result } from '#platform/result'
import { takeBackStars } from '../orders/earn-stars.js'
import { buildSpendId } from './redeem-reward.js'
import { tillTransactions } from './tables.js'
import { findRow, type TillRequest, type TillRow, type Transacted, transact } from './transact.js'

type VoidFailure = {
  code: 'TRANSACTION_NOT_FOUND' | 'ALREADY_VOIDED' | 'TOO_LATE_TO_VOID' | 'LOAD_ALREADY_SPENT' | 'CARD_CLOSED'
}

/** Undoes one of the store's own transactions, whole: its money and its Stars. */
export function voidTransaction(deps: Deps, request: TillRequest & { transactionId: string }): Transacted<VoidFailure> {
  const { transactionId, storeNumber } = request

  return transact<VoidFailure>(deps, request, { kind: 'void', asked: [transactionId] }, async (tx) => {
    const seen = await findRow(tx, transactionId)
    if (seen?.storeNumber !== storeNumber || seen.kind === 'void') return fail({ code: 'TRANSACTION_NOT_FOUND' })
    const { undoes, used } = await lockTransaction(tx, seen)
    if (undoes.voidedAt !== null) return fail({ code: 'ALREADY_VOIDED' })
    if (!isVoidable(undoes, deps.clock.now())) return fail({ code: 'TOO_LATE_TO_VOID' })

    const card = await cardToUndo(deps, tx, undoes, used)
    if (!card.ok) return card
    const { amountCents, taxCents, rewardTitle } = undoes
    const follow = () => unwind(deps, tx, undoes, card.value)
    return ok({ card: card.value, amountCents, taxCents, rewardTitle, undoes, follow })
  })
}

/** Its card's lock is what guards a transaction. */
async function lockTransaction(tx: Tx, seen: TillRow): Promise<{ undoes: TillRow; used: CardRow }> {
  if (seen.memberId) await lockCards(tx, seen.memberId)
  const [card] = await tx.select().from(cards).where(eq(cards.id, seen.cardId))
  assert(card, `${seen.id} has no card`)
  const used = await lockWithOwner(tx, card)
  return { undoes: (await findRow(tx, seen.id)) ?? seen, used }
}

/** A load comes off the card that took it. Money that goes back follows the member, should the card be gone. */
async function cardToUndo(deps: Deps, tx: Tx, undoes: TillRow, used: CardRow): Promise<Result<CardRow, VoidFailure>> {
  if (undoes.kind === 'redemption') return ok(used)
  if (undoes.kind === 'reload' || undoes.kind === 'activation') {
    return used.balanceCents >= undoes.amountCents ? ok(used) : fail({ code: 'LOAD_ALREADY_SPENT' })
  }
  const card = await cardToCredit(deps, tx, undoes.memberId, used.id)
  return card.status === 'lost' || card.status === 'inactive' ? fail({ code: 'CARD_CLOSED' }) : ok(card)
}

async function unwind(deps: Deps, tx: Tx, undoes: TillRow, card: CardRow): Promise<Result<undefined, never>> {
  const { id, kind, memberId, amountCents, taxCents } = undoes
  await tx.update(tillTransactions).set({ voidedAt: deps.clock.now() }).where(eq(tillTransactions.id, id))

  const isBackOnTheRack = kind === 'activation' && !card.memberId && card.balanceCents === amountCents
  if (isBackOnTheRack) await updateCard(tx, card.id, { status: 'inactive' })
  if (memberId && kind === 'redemption') await returnStars(deps, tx, memberId, buildSpendId(id))
  if (memberId && kind === 'charge') {
    await takeBackStars(deps, tx, { memberId, orderId: id, subtotalCents: amountCents - taxCents, leftCents: 0 })
  }
  return ok()
}
