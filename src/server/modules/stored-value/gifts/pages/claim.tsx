import { z } from 'zod'
import { anyone, signedIn } from '#http/access'
import { id, typedText } from '#http/inputs'
import { perMinute } from '#http/limits'
import { getMember } from '#http/member-session'
import { flashProblem, notFound, redirect, refuse } from '#http/respond'
import type { App } from '#http/types'
import { cardPath } from '#model/card'
import { giftPaths } from '#model/gift'
import type { Deps } from '#platform/deps'
import { drawBarcode } from '#views/stored-value/cards/barcode'
import { ClaimPage } from '#views/stored-value/gifts/claim'
import { listCards } from '../../cards/own-cards.js'
import { claimGift, openGift } from '../claim-gift.js'
import { findDesign } from '../designs.js'

const params = z.object({ token: id })

export function claimPages(app: App, deps: Deps): void {
  const { read } = deps.db
  const opening = { config: { ...anyone, ...perMinute(60) }, schema: { params } }

  app.get('/gift/claim/:token', opening, async ({ params: { token }, member }, reply) => {
    const gift = await openGift(deps, token)
    const design = gift && (await findDesign(read, gift.productNumber))
    if (!gift || !design) return refuse(reply, 404, { code: 'GIFT_NOT_FOUND' })
    const own = member ? await listCards(deps, member) : []
    const cards = own.filter((card) => card.currency === gift.currency && !card.isFrozen)
    return reply.page(<ClaimPage gift={gift} design={design} token={token} cards={cards} />)
  })

  app.get('/gift/claim/:token/barcode.png', opening, async ({ params }, reply) => {
    const card = (await openGift(deps, params.token))?.card
    return card ? reply.type('image/png').send(await drawBarcode(card.cardNumber)) : notFound(reply)
  })

  const claiming = {
    config: { ...signedIn, ...perMinute(60) },
    schema: { params, body: z.object({ into: typedText }) },
  }
  app.post('/gift/claim/:token', claiming, async (request, reply) => {
    const { token } = request.params
    const claimed = await claimGift(deps, getMember(request).id, token, request.body.into || undefined)
    if (!claimed.ok) return redirect(flashProblem(reply, claimed.error), giftPaths.claim(token))
    return redirect(reply.notice({ text: request.site.t.gifts.claim.added }), cardPath(claimed.value))
  })
}
