import assert from 'node:assert/strict'
import { and, desc, eq, gt, inArray } from 'drizzle-orm'
import type { CardReturn } from '#model/card'
import { sum } from '#model/money'
import { credit, debit, type Entry, type Posting, syncReversalsJob } from '#modules/payments'
import { inBatches, type Reader, type Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { newId } from '#platform/ids'
import { enqueue } from '#platform/jobs/queue'
import { cardToCredit } from './issue-card.js'
import { lockTrail, readTrail, type Trail } from './money-trail.js'
import { notifyOwner } from './notify-owner.js'
import { lockCards } from './own-cards.js'
import { cardAccount, postAndApply, postToCards } from './post-to-cards.js'
import { clawbackSpends, clawbacks, clawbackTakings } from './tables.js'
import { lockCard } from './unowned-cards.js'

// A clawback takes a payment's money back off the cards, once its provider has returned it to the payer.

type Clawback = typeof clawbacks.$inferSelect
type Taking = typeof clawbackTakings.$inferSelect

const TAKEN = {
  dispute: { kind: 'chargeback', event: 'chargedBack' },
  refund: { kind: 'load_refund', event: 'loadRefunded' },
} as const

export const clawbackId = (cause: Clawback['cause'], paymentId: string): string => `${cause}:${paymentId}`

/** What it holds now, newest first. */
export function listTakings(reader: Reader, id: string): Promise<Taking[]> {
  return reader
    .select()
    .from(clawbackTakings)
    .where(and(eq(clawbackTakings.clawbackId, id), gt(clawbackTakings.cents, 0)))
    .orderBy(desc(clawbackTakings.id))
}

/**
 * Takes what is unspent up to `dueCents`, or gives back what was taken beyond it. Returns the trail afterwards,
 * with only as much spending as the clawback is still short of, and none of the `countedCents` that another clawback
 * of the same money has.
 */
export async function setClawback(deps: Deps, tx: Tx, clawback: Clawback, countedCents = 0): Promise<Trail> {
  const { id, sourceIds } = clawback
  const before = await lockTrail(tx, sourceIds)
  await tx.insert(clawbacks).values(clawback).onConflictDoUpdate({ target: clawbacks.id, set: clawback })
  await giveBackExcess(deps, tx, clawback)
  let shortCents = await takeUnspent(deps, tx, clawback, before.unspent)

  const trail = await readTrail(tx, sourceIds)
  await tx.delete(clawbackSpends).where(eq(clawbackSpends.clawbackId, id))
  for (const some of inBatches(shortCents > 0 ? trail.spent : []))
    await tx.insert(clawbackSpends).values(some.map(({ subjectId }) => ({ subjectId, clawbackId: id })))

  let skipCents = countedCents
  const spent = trail.spent.toReversed().map(({ subjectId, cents }) => {
    const skipped = Math.min(cents, skipCents)
    const counted = Math.min(cents - skipped, shortCents)
    skipCents -= skipped
    shortCents -= counted
    return { subjectId, cents: counted }
  })
  return { ...trail, spent: spent.filter(({ cents }) => cents > 0) }
}

/**
 * Posts money that goes back to cards from what they had paid for, which is the posting's subject.
 * Whatever of it a clawback is waiting for is taken before anyone can spend it.
 */
export async function returnToCards(
  deps: Deps,
  tx: Tx,
  posting: Posting & { kind: CardReturn },
  given: Entry[],
): Promise<void> {
  await postAndApply(tx, posting, given)
  const isWaiting = tx
    .select({ id: clawbackSpends.clawbackId })
    .from(clawbackSpends)
    .where(eq(clawbackSpends.subjectId, posting.subjectId))
  const waiting = await tx
    .update(clawbacks)
    .set({ cause: clawbacks.cause })
    .where(inArray(clawbacks.id, isWaiting))
    .returning()

  for (const clawback of waiting) {
    const { unspent } = await readTrail(tx, clawback.sourceIds)
    const returned = unspent.filter(({ cardId }) => given.some(({ account }) => account === cardAccount(cardId)))
    await takeUnspent(deps, tx, clawback, returned)
    // It is short of less now, so Stars that it withheld from another sale may be due back.
    await enqueue(deps, tx, syncReversalsJob, { id: clawback.id.slice(clawback.cause.length + 1), round: 0 })
  }
}

/** From locked cards. Returns how much is still due. */
async function takeUnspent(deps: Deps, tx: Tx, clawback: Clawback, unspent: Trail['unspent']): Promise<number> {
  const { kind, event } = TAKEN[clawback.cause]
  let dueCents = clawback.dueCents - sum((await listTakings(tx, clawback.id)).map(({ cents }) => cents))
  const byCard = new Map<string, number>()

  for (const { cardId, sourceId, cents: heldCents } of unspent) {
    const cents = Math.min(dueCents, heldCents)
    if (cents <= 0) break
    dueCents -= cents
    const { memberId, currency } = await lockCard(tx, cardId)
    const id = newId('taking')
    await tx.insert(clawbackTakings).values({ id, clawbackId: clawback.id, cardId, memberId, sourceId, cents })
    await postToCards(tx, { id, kind, subjectId: sourceId, currency, postedAt: deps.clock.now() }, [
      debit(cardAccount(cardId), cents),
      credit('payment_losses', cents),
    ])
    byCard.set(cardId, (byCard.get(cardId) ?? 0) + cents)
  }
  for (const [cardId, cents] of byCard) await notifyOwner(deps, tx, event, await lockCard(tx, cardId), cents)
  return dueCents
}

async function giveBackExcess(deps: Deps, tx: Tx, { id, dueCents }: Clawback): Promise<void> {
  const takings = await listTakings(tx, id)
  let excessCents = sum(takings.map(({ cents }) => cents)) - dueCents
  const byCard = new Map<string, number>()

  for (const taking of takings) {
    const cents = Math.min(excessCents, taking.cents)
    if (cents <= 0) break
    excessCents -= cents
    if (taking.memberId) await lockCards(tx, taking.memberId)
    const { id: cardId, currency } = await cardToCredit(deps, tx, taking.memberId, taking.cardId)
    await tx
      .update(clawbackTakings)
      .set({ cents: taking.cents - cents })
      .where(eq(clawbackTakings.id, taking.id))
    const posting = { id: newId('return'), subjectId: taking.sourceId, currency, postedAt: deps.clock.now() }
    await postToCards(tx, { ...posting, kind: 'chargeback_return' }, [
      debit('payment_losses', cents),
      credit(cardAccount(cardId), cents),
    ])
    byCard.set(cardId, (byCard.get(cardId) ?? 0) + cents)
  }
  assert(excessCents <= 0, `${id} could not give everything back`)
  for (const [cardId, cents] of byCard) await notifyOwner(deps, tx, 'restored', await lockCard(tx, cardId), cents)
}
