import { eq } from 'drizzle-orm'
import { members } from '#modules/identity/accounts/tables'
import { getCardStatus } from '#modules/stored-value'
import { cards } from '#modules/stored-value/cards/tables'
import { inKeyOrder } from '#platform/database/in-key-order'
import type { Deps } from '#platform/deps'
import { type Export, ROWS_PER_CHUNK } from '../kind.js'
import { Amount } from '../rows/numbers.js'
import { cardFields } from './fields.js'

/** `pin` is left blank: with the codes, the file would be as good as the money. */
export async function* exportCards({ db }: Deps): AsyncGenerator<Export> {
  const slices = inKeyOrder(cards.number, (isLater) =>
    db.read
      .select({ key: cards.number, card: cards, ownerEmail: members.email })
      .from(cards)
      .leftJoin(members, eq(members.id, cards.memberId))
      .where(isLater)
      .orderBy(cards.number)
      .limit(ROWS_PER_CHUNK),
  )
  for await (const slice of slices) {
    const rows = slice.map(
      ({ card, ownerEmail }): Record<keyof typeof cardFields, unknown> => ({
        card_number: card.number,
        pin: null,
        balance: new Amount(card.balanceCents),
        currency: card.currency,
        email: ownerEmail ?? card.claimEmail,
        status: getCardStatus(card),
      }),
    )
    yield { columns: Object.keys(cardFields), rows }
  }
}
