import type { Card } from '#model/card'
import type { Deps } from '#platform/deps'
import { fail, ok, type Result } from '#platform/result'
import type { Problem } from '#views/messages/index'
import { editCard } from '../manage-card.js'
import { registerCard } from '../register-card.js'

interface Added {
  card: Card
  /** The card is in the account all the same. */
  primaryFailure?: Problem
}

/** For a step after something that has been kept, where an error page would read as if nothing had. */
export function failOnError<Value>(
  deps: Deps,
  step: Promise<Result<Value, Problem>>,
  problem: Problem,
): Promise<Result<Value, Problem>> {
  return step.catch((err) => {
    deps.log.error({ err }, 'A step in adding a card failed')
    return fail(problem)
  })
}

/** Registers a card and, if asked, then makes it the primary one. */
export async function addOwnCard(
  deps: Deps,
  member: { id: string },
  typed: { cardNumber: string; pin: string },
  makePrimary = false,
): Promise<Result<Added, Problem>> {
  const added = await failOnError(deps, registerCard(deps, member, typed), { code: 'CARD_REGISTRATION_ERROR' })
  if (!added.ok) return added
  const card = added.value
  if (!makePrimary || card.isPrimary) return ok({ card })
  const made = await failOnError(deps, editCard(deps, member.id, card.cardId, { isPrimary: true }), {
    code: 'CARD_REGISTRATION_ERROR',
  })
  return ok(made.ok ? { card: { ...card, isPrimary: true } } : { card, primaryFailure: made.error })
}
