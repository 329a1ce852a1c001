import { z } from 'zod'
import { recentlySignedIn, signedIn } from '#http/access'
import { decline, getHttpStatus } from '#http/decline'
import { perMinute } from '#http/limits'
import { getMember, hasRecentAuth } from '#http/member-session'
import { errorBody, refuse } from '#http/respond'
import type { App } from '#http/types'
import type { Deps } from '#platform/deps'
import { drawBarcode } from '#views/stored-value/cards/barcode'
import { addOwnCard } from '../http/add-card.js'
import { cardParams, nickname } from '../http/inputs.js'
import { issueCard } from '../issue-card.js'
import { addCardBack, editCard, removeCard, reportLost } from '../manage-card.js'
import { listCards } from '../own-cards.js'
import { cardJson, sendCard } from './card-json.js'
import { cardMoneyCalls } from './money.js'

const CARDS = '/apiproxy/v1/account/cards'
const CARD = `${CARDS}/:cardId`

const digits = z.string().max(40)
const edit = z.object({
  nickname: nickname.optional(),
  isPrimary: z.literal(true).optional(),
  isFrozen: z.boolean().optional(),
})

export function cardCalls(app: App, deps: Deps): void {
  cardMoneyCalls(app, deps, CARD)
  const own = { config: signedIn, schema: { params: cardParams } }

  app.get(CARDS, { config: signedIn }, async (request) => ({
    cards: (await listCards(deps, getMember(request))).map((card) => cardJson(request.site, card)),
  }))

  const adding = { body: z.object({ cardNumber: digits, pin: digits, makePrimary: z.boolean() }).partial().nullish() }
  app.post(CARDS, { config: { ...signedIn, ...perMinute(60) }, schema: adding }, async (request, reply) => {
    const { cardNumber, pin, makePrimary } = request.body ?? {}
    const member = getMember(request)
    if (cardNumber === undefined && pin === undefined) {
      const issued = await issueCard(deps, member)
      return issued.ok ? cardJson(request.site, issued.value) : decline(reply, issued.error)
    }
    const added = await addOwnCard(deps, member, { cardNumber: cardNumber ?? '', pin: pin ?? '' }, makePrimary)
    if (!added.ok) return decline(reply, added.error)
    const { card, primaryFailure } = added.value
    if (!primaryFailure) return cardJson(request.site, card)
    const details = { makePrimaryCardError: true, cardId: card.cardId }
    return reply.status(getHttpStatus(primaryFailure)).send({ ...errorBody(request, primaryFailure), ...details })
  })

  const barcode = { body: z.object({ cardNumber: digits }) }
  app.post(`${CARDS}/barcode`, { config: signedIn, schema: barcode }, async (request, reply) => {
    const card = (await listCards(deps, getMember(request))).find((each) => each.cardNumber === request.body.cardNumber)
    if (!card || card.isFrozen) return decline(reply, { code: card ? 'CARD_FROZEN' : 'CARD_NOT_REGISTERED' })
    return reply.type('image/png').send(await drawBarcode(card.cardNumber))
  })

  app.get(CARD, own, (request, reply) => sendCard(deps, reply, request.params.cardId))

  app.patch(CARD, { config: signedIn, schema: { params: cardParams, body: edit } }, async (request, reply) => {
    const { params, body } = request
    if (body.isFrozen === false && !hasRecentAuth(request))
      return refuse(reply, 401, { code: 'REAUTHENTICATION_REQUIRED' })
    return sendCard(deps, reply, params.cardId, await editCard(deps, getMember(request).id, params.cardId, body))
  })

  app.delete(CARD, own, async (request, reply) => {
    const removed = await removeCard(deps, getMember(request).id, request.params.cardId)
    return removed.ok ? reply.status(204).send() : decline(reply, removed.error)
  })

  app.post(`${CARD}/add-back`, own, async (request, reply) => {
    const { cardId } = request.params
    return sendCard(deps, reply, cardId, await addCardBack(deps, getMember(request).id, cardId))
  })

  app.post(`${CARD}/report-lost`, { ...own, config: recentlySignedIn }, async (request, reply) => {
    const replaced = await reportLost(deps, getMember(request).id, request.params.cardId)
    return replaced.ok ? sendCard(deps, reply, replaced.value) : decline(reply, replaced.error)
  })
}
