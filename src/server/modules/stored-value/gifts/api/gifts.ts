import { z } from 'zod'
import { anyone } from '#http/access'
import { decline } from '#http/decline'
import { id } from '#http/inputs'
import { perMinute } from '#http/limits'
import { refuse } from '#http/respond'
import type { App } from '#http/types'
import type { Deps } from '#platform/deps'
import { typedCardFields } from '../../cards/http/inputs.js'
import { checkBalance } from '../../cards/prove-card.js'
import { openGift } from '../claim-gift.js'
import { catalogueCalls } from './catalogue.js'
import { historyCalls } from './history.js'
import { purchaseCalls } from './purchase.js'

export function giftCalls(app: App, deps: Deps): void {
  catalogueCalls(app, deps)
  purchaseCalls(app, deps)
  historyCalls(app, deps)
  const config = { ...anyone, ...perMinute(30) }

  const byToken = { config, schema: { body: z.object({ cashstarToken: id }) } }
  app.post('/apiproxy/v1/account/cards/get-card-info-from-token', byToken, async ({ body }, reply) => {
    const gift = await openGift(deps, body.cashstarToken)
    if (!gift) return refuse(reply, 404, { code: 'GIFT_NOT_FOUND' })
    if (!gift.card) return refuse(reply, 409, { code: gift.isVoid ? 'GIFT_VOID' : 'GIFT_CLAIMED' })
    const { cardNumber, pin, balanceCents: amount } = gift.card
    return { cardNumber, pin, balance: { amount, currency: gift.currency } }
  })

  app.post('/apiproxy/v1/gift/balance', { config, schema: { body: typedCardFields } }, async ({ ip, body }, reply) => {
    const card = await checkBalance(deps, ip, body)
    if (!card.ok) return decline(reply, card.error)
    return { balance: { amount: card.value.balanceCents, currency: card.value.currency } }
  })
}
