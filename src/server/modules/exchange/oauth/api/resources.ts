import type { FastifyReply } from 'fastify'
import { anyone } from '#http/access'
import { getBearerToken } from '#http/inputs'
import type { App } from '#http/types'
import type { Card } from '#model/card'
import type { Member } from '#model/member'
import { SCOPES, type Scope } from '#model/oauth'
import { findMember } from '#modules/identity'
import { rewardsJson } from '#modules/loyalty/stars/http/rewards-json'
import { listPaymentMethods } from '#modules/payments'
import { cardActivity } from '#modules/sales'
import { listCards } from '#modules/stored-value'
import type { Deps } from '#platform/deps'
import { pick } from '#platform/pick'
import { findBearer } from '../tokens.js'
import { allowAnyOrigin } from './token.js'

/** What each scope opens. A card's whole number would let its reader spend it at a till, so none is given. */
const READERS: Record<Scope, (deps: Deps, member: Member) => Promise<object>> = {
  account: async (_, member) => pick(member, ['id', 'email', 'emailConfirmed', 'firstName', 'lastName', 'country']),

  async card(deps, member) {
    const cards = await listCards(deps, member)
    return { cards: await Promise.all(cards.map((card) => describeCard(deps, card))) }
  },
  async payment(deps, member) {
    const methods = await listPaymentMethods(deps.db.read, member.id)
    return { paymentMethods: methods.map((method) => pick(method, ['tender', 'brand', 'lastFour', 'isDefault'])) }
  },
  rewards: (deps, member) => rewardsJson(deps, member.id),
}

async function describeCard(
  deps: Deps,
  { cardId, cardNumber, nickname, balanceCents, currency }: Card,
): Promise<object> {
  const transactions = (await cardActivity(deps.db.read, cardId)).map(({ kind, amountCents, storeName, at }) => {
    return { kind, amount: amountCents, storeName, at: new Date(at).toISOString() }
  })
  return { cardId, lastFour: cardNumber.slice(-4), nickname, balance: { amount: balanceCents, currency }, transactions }
}

export function resourceCalls(app: App, deps: Deps): void {
  // The access token is the guard here. No session counts.
  const route = { config: anyone, onRequest: allowAnyOrigin }

  for (const scope of SCOPES) {
    app.get(`/oauth/v1/${scope}`, route, async (request, reply) => {
      const token = getBearerToken(request)
      const bearer = token ? await findBearer(deps, token) : undefined
      const member = bearer && (await findMember(deps.db.read, bearer.memberId))
      if (!bearer || !member) return challenge(reply, 401, 'invalid_token')
      return bearer.scopes.includes(scope) ? READERS[scope](deps, member) : challenge(reply, 403, 'insufficient_scope')
    })
  }

  app.options('/oauth/v1/:scope', route, (_, reply) =>
    reply.status(204).header('access-control-allow-headers', 'authorization').send(),
  )
}

function challenge(reply: FastifyReply, status: number, error: string): FastifyReply {
  return reply.status(status).header('www-authenticate', `Bearer error="${error}"`).send({ error })
}
