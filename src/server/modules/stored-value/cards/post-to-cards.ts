import assert from 'node:assert/strict'
import { and, eq, sql } from 'drizzle-orm'
import type { CardMovement, CardReturn } from '#model/card'
import { type Entry, type Posting, post } from '#modules/payments'
import type { Tx } from '#platform/database/index'
import { cards } from './tables.js'

export const CARD_PREFIX = 'card:'

export const cardAccount = (cardId: string): `card:${string}` => `${CARD_PREFIX}${cardId}`

/** For any movement but money that goes back to the cards that paid it, which takes `returnToCards`. */
export function postToCards(
  tx: Tx,
  posting: Posting & { kind: Exclude<CardMovement, CardReturn> },
  given: Entry[],
): Promise<void> {
  return postAndApply(tx, posting, given)
}

/** The only way in which a balance changes: with its ledger entry. The table's `CHECK` refuses an overdraft. */
export async function postAndApply(tx: Tx, posting: Posting, given: Entry[]): Promise<void> {
  await post(tx, posting, given)
  for (const { account, amountCents } of given) {
    if (!account.startsWith(CARD_PREFIX) || amountCents === 0) continue
    const [changed] = await tx
      .update(cards)
      .set({ balanceCents: sql`${cards.balanceCents} - ${amountCents}` })
      .where(and(eq(cards.id, account.slice(CARD_PREFIX.length)), eq(cards.currency, posting.currency)))
      .returning({ id: cards.id })
    assert(changed, `${posting.id} names ${account}, which is no card in ${posting.currency}`)
  }
}
