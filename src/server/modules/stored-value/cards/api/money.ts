import { z } from 'zod'
import { recentlySignedIn, signedIn } from '#http/access'
import { decline } from '#http/decline'
import { id } from '#http/inputs'
import { perMinute } from '#http/limits'
import { getMember } from '#http/member-session'
import { errorBody } from '#http/respond'
import type { App } from '#http/types'
import type { Deps } from '#platform/deps'
import { cardParams as params } from '../http/inputs.js'
import { reloadCard } from '../reload-card.js'
import { setAutoReload } from '../set-auto-reload.js'
import { transferBalance } from '../transfer.js'
import { sendCard } from './card-json.js'

/** Any whole number, so that one out of range gets the use case's own code. */
const amount = z.int()

const reload = z.object({ amount: amount.nullish(), paymentInstrumentId: id, requestId: id })
const transfer = z.object({ amount, toCardId: id, requestId: id })
const autoReload = z.object({
  enabled: z.boolean(),
  amount: amount.nullish(),
  triggerAmount: amount.nullish(),
  paymentInstrumentId: z.string().max(200).nullish(),
})

export function cardMoneyCalls(app: App, deps: Deps, card: string): void {
  const reloading = { config: { ...signedIn, ...perMinute(60) }, schema: { params, body: reload } }
  app.post(`${card}/reload`, reloading, async (request, reply) => {
    const { cardId } = request.params
    const { amount: amountCents, ...rest } = request.body
    if (amountCents === undefined || amountCents === null) return decline(reply, { code: 'RELOAD_AMOUNT_MISSING' })

    const reloaded = await reloadCard(deps, getMember(request).id, { ...rest, cardId, amountCents, ip: request.ip })
    const step = reloaded.ok ? reloaded.value : undefined
    if (step?.state === 'requires_action') return { requiresAction: { url: step.url } }
    if (step?.state === 'pending') return reply.status(202).send(errorBody(request, { code: 'PAYMENT_PENDING' }))
    return sendCard(deps, reply, cardId, reloaded)
  })

  const moving = { config: recentlySignedIn, schema: { params, body: transfer } }
  app.post(`${card}/transfer`, moving, async (request, reply) => {
    const { cardId: fromCardId } = request.params
    const { amount: amountCents, ...rest } = request.body
    const moved = await transferBalance(deps, getMember(request).id, { ...rest, fromCardId, amountCents })
    return sendCard(deps, reply, fromCardId, moved)
  })

  const setting = { config: recentlySignedIn, schema: { params, body: autoReload } }
  app.put(`${card}/auto-reload`, setting, async (request, reply) => {
    const { params, body } = request
    const wanted = {
      amountCents: body.amount ?? 0,
      triggerCents: body.triggerAmount ?? 0,
      paymentInstrumentId: body.paymentInstrumentId ?? '',
    }
    const set = await setAutoReload(deps, getMember(request).id, params.cardId, body.enabled ? wanted : null)
    return sendCard(deps, reply, params.cardId, set)
  })
}
