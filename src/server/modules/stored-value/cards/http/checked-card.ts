import type { FastifyRequest } from 'fastify'
import { MINUTE } from '#platform/clock'
import type { Deps } from '#platform/deps'

const LIFETIME_MS = 15 * MINUTE

type TypedCard = { cardNumber: string; pin: string }

declare module 'fastify' {
  interface Session {
    /** The number and code whose balance was last checked, so that registering the card needn't ask for them again. */
    checkedCard?: { sealed: string; expiresAt: number }
  }
}

export function rememberCard(deps: Deps, { session }: FastifyRequest, card: TypedCard): void {
  session.checkedCard = { sealed: deps.secrets.seal(JSON.stringify(card)), expiresAt: deps.clock.now() + LIFETIME_MS }
}

export function recallCard(deps: Deps, { session: { checkedCard } }: FastifyRequest): TypedCard | undefined {
  const isLive = checkedCard && checkedCard.expiresAt > deps.clock.now()
  return isLive ? JSON.parse(deps.secrets.unseal(checkedCard.sealed)) : undefined
}

export function forgetCard({ session }: FastifyRequest): void {
  session.checkedCard &&= undefined
}
