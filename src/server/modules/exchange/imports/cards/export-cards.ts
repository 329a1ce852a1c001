import { eq } from 'drizzle-orm'
import { members } from '#modules/identity/accounts/tables'
import { getCardStatus } from '#modules/stored-value'
import { cards } from '#modules/stored-value/cards/tables'
import type { Deps } from '#platform/deps'
import type { Export } from '../kind.js'
import { Amount } from '../rows/numbers.js'
import { cardFields } from './fields.js'

/** `pin` is left blank: with the codes, the file would be as good as the money. */
export async function exportCards(deps: Deps): Promise<Export> {
  const found = await deps.db.read
    .select({ card: cards, ownerEmail: members.email })
    .from(cards)
    .leftJoin(members, eq(members.id, cards.memberId))
    .orderBy(cards.number)

  return {
    columns: Object.keys(cardFields),
    rows: found.map(
      ({ card, ownerEmail }): Record<keyof typeof cardFields, unknown> => ({
        card_number: card.number,
        pin: null,
        balance: new Amount(card.balanceCents),
        currency: card.currency,
        email: ownerEmail ?? card.claimEmail,
        status: getCardStatus(card),
      }),
    ),
  }
}
