import { credit, debit, postAll } from '#modules/payments'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import type { CardRow } from './new-card.js'
import { cardAccount } from './post-to-cards.js'
import { cards } from './tables.js'

/** Adds cards that were sold elsewhere, and posts their balances as opening entries. A known number is left alone. */
export async function insertFundedCards(deps: Deps, tx: Tx, given: CardRow[]): Promise<void> {
  if (given.length === 0) return
  const added = await tx
    .insert(cards)
    .values(given)
    .onConflictDoNothing()
    .returning({ id: cards.id, currency: cards.currency, balanceCents: cards.balanceCents })

  await postAll(
    tx,
    added
      .filter(({ balanceCents }) => balanceCents > 0)
      .map(({ id, currency, balanceCents }) => [
        { id: `import:${id}`, kind: 'import', subjectId: id, currency, postedAt: deps.clock.now() },
        [debit('imported', balanceCents), credit(cardAccount(id), balanceCents)],
      ]),
  )
}

export function insertFundedCard(deps: Deps, tx: Tx, card: CardRow, openingCents: number): Promise<void> {
  return insertFundedCards(deps, tx, [{ ...card, balanceCents: openingCents }])
}
