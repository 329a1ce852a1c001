import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import { signedIn } from '#http/access'
import { checkbox, typedText } from '#http/inputs'
import { perMinute } from '#http/limits'
import { getMember } from '#http/member-session'
import { flashProblem, redirect } from '#http/respond'
import type { App } from '#http/types'
import { type Card, cardPath } from '#model/card'
import type { Deps } from '#platform/deps'
import { newToken } from '#platform/ids'
import { cardMoney } from '#views/format'
import { explain, type Problem } from '#views/messages/index'
import { AddCardPage, type Attempt } from '#views/stored-value/cards/add-card'
import { addOwnCard, failOnError } from '../http/add-card.js'
import { forgetCard, recallCard } from '../http/checked-card.js'
import { cardParams as params } from '../http/inputs.js'
import { issueCard } from '../issue-card.js'
import { addCardBack } from '../manage-card.js'
import { listCards, listRemovedCards } from '../own-cards.js'
import { isCardNumber, isPin } from '../prove-card.js'
import { transferBalance } from '../transfer.js'
import { backToCard, refuseCard } from './show-card.js'

const ADD = '/account/cards/add'

const registration = z.object({
  cardNumber: typedText,
  pin: typedText,
  mode: z.enum(['keep', 'primary', 'transfer']).default('keep'),
})

export function addCardPages(app: App, deps: Deps): void {
  const config = { ...signedIn, ...perMinute(60) }

  const arrival = { querystring: z.object({ checked: checkbox }) }
  app.get(ADD, { config: signedIn, schema: arrival }, (request, reply) =>
    showAdd(deps, reply, (request.query.checked && recallCard(deps, request)) || {}),
  )

  app.post(ADD, { config, schema: { body: registration } }, async (request, reply) => {
    const { cardNumber, pin, mode } = request.body
    const member = getMember(request)
    const words = request.site.t.cards
    const errors = {
      ...(!isCardNumber(cardNumber) && { cardNumber: words.add.badNumber }),
      ...(!isPin(pin) && { pin: words.add.badPin }),
    }

    const added = await addOwnCard(deps, member, { cardNumber, pin }, mode === 'primary')
    if (!added.ok) {
      const isMistyped = added.error.code === 'CARD_NUMBER_MALFORMED' || added.error.code === 'CARD_PIN_MALFORMED'
      const fault = isMistyped ? { errors } : { problem: added.error }
      return showAdd(deps, reply.status(422), { cardNumber, mode, ...fault })
    }

    forgetCard(request)
    const { card, primaryFailure } = added.value
    if (primaryFailure) {
      reply.notice({ title: words.add.notPrimary, text: explain(request.site.t, primaryFailure) })
      return backToCard(reply, card.cardId)
    }
    if (mode === 'transfer' && !card.isPrimary) return emptyOntoPrimary(deps, reply, card)
    return backToCard(reply, card.cardId, words.notices.added)
  })

  app.post(`${ADD}/digital`, { config }, async (request, reply) => {
    const issued = await issueCard(deps, getMember(request))
    if (!issued.ok) return redirect(flashProblem(reply, issued.error), ADD)
    return backToCard(reply, issued.value.cardId, request.site.t.cards.notices.added)
  })

  app.post('/account/cards/:cardId/add-back', { config, schema: { params } }, async (request, reply) => {
    const { cardId } = request.params
    const back = await addCardBack(deps, getMember(request).id, cardId)
    if (back.ok) return backToCard(reply, cardId, request.site.t.cards.notices.added)
    return back.error.code === 'CARD_NOT_FOUND'
      ? refuseCard(reply, back.error)
      : redirect(flashProblem(reply, back.error), ADD)
  })
}

async function showAdd(deps: Deps, reply: FastifyReply, attempt: Attempt): Promise<FastifyReply> {
  const member = getMember(reply.request)
  const [primary] = await listCards(deps, member)
  const removed = await listRemovedCards(deps.db.read, member.id)
  return reply.page(<AddCardPage primary={primary} removed={removed} attempt={attempt} />)
}

/** It only brings money in, so unlike another transfer it needs no fresh sign-in. */
async function emptyOntoPrimary(deps: Deps, reply: FastifyReply, card: Card): Promise<FastifyReply> {
  const { site } = reply.request
  const member = getMember(reply.request)
  const { cardId: fromCardId, balanceCents: amountCents } = card
  const [primary] = await listCards(deps, member)
  if (!primary || amountCents === 0) return redirect(reply, `${cardPath(fromCardId)}?offerRemoval=1`)

  const transfer = { fromCardId, toCardId: primary.cardId, amountCents, requestId: newToken() }
  const moved = await failOnError(deps, transferBalance(deps, member.id, transfer), { code: 'UNEXPECTED_ERROR' })
  if (!moved.ok) return explainUnmoved(reply, fromCardId, moved.error)
  return backToCard(reply, primary.cardId, site.t.cards.notices.reloaded(cardMoney(site, amountCents, card.currency)))
}

function explainUnmoved(reply: FastifyReply, cardId: string, problem: Problem): FastifyReply {
  const { t } = reply.request.site
  const action = { label: t.cards.nextSteps.manage, href: cardPath(cardId) }
  return redirect(reply.notice({ title: t.cards.add.notMoved, text: explain(t, problem), action }), '/account/cards')
}
