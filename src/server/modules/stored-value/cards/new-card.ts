import { randomInt } from 'node:crypto'
import { CARD_DESIGNS } from '#model/card'
import { type Currency, sum } from '#model/money'
import type { Deps } from '#platform/deps'
import { newId } from '#platform/ids'
import type { cards } from './tables.js'

export type CardRow = typeof cards.$inferSelect

/** No bank card begins with 7, and a spreadsheet has no leading zero to drop. */
const FIRST_DIGIT = '7'

const randomDigits = (count: number): string => Array.from({ length: count }, () => randomInt(10)).join('')

/** Random, so that one number says nothing of the next, and ending in a Luhn check digit. */
function newNumber(): string {
  const digits = FIRST_DIGIT + randomDigits(14)
  const weighted = [...digits].map((digit, place) => Number(digit) * (place % 2 === 0 ? 2 : 1))
  return `${digits}${(sum(weighted.map((each) => (each > 9 ? each - 9 : each))) * 9) % 10}`
}

/** An empty card that is nobody's yet. */
export function newCard(
  deps: Deps,
  currency: Currency,
  { number, pin }: { number: string; pin: string | null } = { number: newNumber(), pin: randomDigits(8) },
): CardRow {
  return {
    id: newId('card'),
    number,
    sealedPin: pin && deps.secrets.seal(pin),
    status: 'active',
    block: null,
    currency,
    balanceCents: 0,
    design: CARD_DESIGNS[Number(number.slice(-2)) % CARD_DESIGNS.length] ?? 'sunrise',
    memberId: null,
    successorId: null,
    claimEmail: null,
    registeredAt: null,
    nickname: '',
    rank: 0,
    autoReload: null,
    createdAt: deps.clock.now(),
  }
}
