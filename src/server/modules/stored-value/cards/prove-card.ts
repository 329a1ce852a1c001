import { eq } from 'drizzle-orm'
import type { Currency } from '#model/money'
import { HOUR } from '#platform/clock'
import type { Deps } from '#platform/deps'
import { fail, ok, type Result } from '#platform/result'
import { limit, type Throttled, throttled, toNetwork } from '#platform/throttle'
import type { CardRow } from './new-card.js'
import { type CardFailure, STATUS_CODES } from './own-cards.js'
import { cards } from './tables.js'

const guessesByGuesser = limit('card-guesser', 10, HOUR)
const guessesByNumber = limit('card-guess-number', 5, HOUR)
/** Against many guessers that each stay under their own limit. */
const guessesByAnyone = limit('card-guess', 5000, HOUR)

export type TypedCard = { cardNumber: string; pin: string }
export type ProofFailure =
  | CardFailure
  | Throttled
  | { code: 'CARD_NO_MATCH' | 'CARD_NUMBER_MALFORMED' | 'CARD_PIN_MALFORMED' | 'CARD_IS_BANK_CARD' }

export const extractDigits = (typed: string): string => typed.replace(/[\s-]/g, '').toUpperCase()

export const isCardNumber = (typed: string): boolean => /^\d{16}$/.test(extractDigits(typed))
export const isPin = (typed: string): boolean => /^\d{8}$/.test(extractDigits(typed))

/** What the shapes alone say is wrong, so that the answer is the same whether or not the card exists. */
function mistakeIn(
  number: string,
  pin: string,
): 'CARD_NO_MATCH' | 'CARD_NUMBER_MALFORMED' | 'CARD_PIN_MALFORMED' | 'CARD_IS_BANK_CARD' {
  const isBankCard = /^[2-6]\d{14,15}$/.test(number) && /^\d{3,4}$/.test(pin)
  if (isBankCard) return 'CARD_IS_BANK_CARD'
  return !isCardNumber(number) ? 'CARD_NUMBER_MALFORMED' : !isPin(pin) ? 'CARD_PIN_MALFORMED' : 'CARD_NO_MATCH'
}

/** The usable card that has this number and code. Nothing is said about a card until its code is right. */
export async function proveCard(deps: Deps, guesser: string, typed: TypedCard): Promise<Result<CardRow, ProofFailure>> {
  const number = extractDigits(typed.cardNumber)
  const pin = extractDigits(typed.pin)
  const wrong = fail({ code: mistakeIn(number, pin) })
  // A card from another system keeps its number and code, which may be of other lengths and have letters.
  if (!/^[0-9A-Z]{4,40}$/.test(number) || !/^[0-9A-Z]{3,12}$/.test(pin)) return wrong

  const quotas = [guessesByGuesser(guesser), guessesByNumber(number), guessesByAnyone()]
  const proved = await throttled(deps, quotas, () => checkPin(deps, number, pin))
  if (!proved.ok) return proved.error.code === 'CARD_NO_MATCH' ? wrong : proved

  const { status } = proved.value
  const isUnusable = status === 'lost' || status === 'inactive' || status === 'service_recovery'
  return isUnusable ? fail({ code: STATUS_CODES[status] }) : proved
}

/** For anyone who holds a card, with or without an account. */
export async function checkBalance(
  deps: Deps,
  ip: string,
  typed: TypedCard,
): Promise<Result<{ balanceCents: number; currency: Currency; isRegistered: boolean }, ProofFailure>> {
  const proved = await proveCard(deps, toNetwork(ip), typed)
  if (!proved.ok) return proved
  const { balanceCents, currency, memberId, status } = proved.value
  return ok({ balanceCents, currency, isRegistered: memberId !== null && status !== 'removed' })
}

/** A wrong number costs the same work as a wrong code, and keyed hashes compare without leaking a digit. */
async function checkPin(deps: Deps, number: string, pin: string): Promise<Result<CardRow, { code: 'CARD_NO_MATCH' }>> {
  const { seal, unseal, sign } = deps.secrets
  const decoy = seal('')
  const card = await deps.db.read.select().from(cards).where(eq(cards.number, number)).get()
  const isRight = sign('card-pin', unseal(card?.sealedPin ?? decoy)) === sign('card-pin', pin)
  return card && isRight ? ok(card) : fail({ code: 'CARD_NO_MATCH' })
}
