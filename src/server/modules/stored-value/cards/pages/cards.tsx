import { z } from 'zod'
import { signedIn } from '#http/access'
import { checkbox, id, typedText } from '#http/inputs'
import { getMember } from '#http/member-session'
import { fromPublicCode } from '#http/public-codes'
import { redirect, refuse } from '#http/respond'
import type { App } from '#http/types'
import { cardPath } from '#model/card'
import type { Deps } from '#platform/deps'
import { drawBarcode } from '#views/stored-value/cards/barcode'
import { CardsPage } from '#views/stored-value/cards/cards'
import { cardParams as params } from '../http/inputs.js'
import { ownCard } from '../own-cards.js'
import { addCardPages } from './add.js'
import { managePages } from './manage.js'
import { moneyPages } from './money.js'
import { showCard, walletFor } from './show-card.js'

/** The amounts are those that were chosen before a detour to add a payment method. */
const remembered = z.object({ amount: typedText, otherAmount: typedText, triggerAmount: typedText })

export function cardPages(app: App, deps: Deps): void {
  addCardPages(app, deps)
  managePages(app, deps)
  moneyPages(app, deps)

  const arrival = { querystring: z.object({ card_error: id.transform(fromPublicCode).optional() }) }
  app.get('/account/cards', { config: signedIn, schema: arrival }, async (request, reply) =>
    reply.page(<CardsPage wallet={await walletFor(deps, reply, {})} errorCode={request.query.card_error} />),
  )

  const one = { params, querystring: remembered.extend({ offerRemoval: checkbox }) }
  app.get('/account/cards/:cardId', { config: signedIn, schema: one }, (request, reply) =>
    showCard(deps, reply, request.params.cardId, request.query),
  )

  app.get('/account/cards/:cardId/barcode.png', { config: signedIn, schema: { params } }, async (request, reply) => {
    const card = await ownCard(deps.db.read, getMember(request).id, request.params.cardId)
    return card.ok ? reply.type('image/png').send(await drawBarcode(card.value.number)) : refuse(reply, 404, card.error)
  })

  // A refused form leaves its own address in the browser, and signing in again comes back to it.
  app.get('/account/cards/:cardId/:form', { config: signedIn, schema: { params } }, (request, reply) =>
    redirect(reply, cardPath(request.params.cardId)),
  )
}
