import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import { recentlySignedIn, signedIn } from '#http/access'
import { checkbox, id, typedText } from '#http/inputs'
import { perMinute } from '#http/limits'
import { getMember } from '#http/member-session'
import { redirect } from '#http/respond'
import type { App } from '#http/types'
import { addMethodPath, cardPath, LOAD_CENTS, reloadingPath } from '#model/card'
import { ADD_PAYMENT } from '#model/checkout'
import { withQuery } from '#model/paths'
import { parseTypedCents } from '#model/typed-amount'
import type { Deps } from '#platform/deps'
import { cardMoney } from '#views/format'
import { explain } from '#views/messages/index'
import { PaymentPendingPage } from '#views/sales/checkout/pending'
import { cardParams as params } from '../http/inputs.js'
import { type Reloading, reloadCard, resumeReload } from '../reload-card.js'
import { setAutoReload } from '../set-auto-reload.js'
import { transferBalance } from '../transfer.js'
import { backToCard, refuseCard, showAgain } from './show-card.js'

const CARD = '/account/cards/:cardId'

const reload = z.object({
  requestId: id,
  amount: typedText,
  otherAmount: typedText,
  shownAmount: typedText,
  paymentInstrumentId: typedText,
})
const autoReload = z.object({
  enabled: checkbox,
  amount: typedText,
  triggerAmount: typedText,
  paymentInstrumentId: typedText,
})
const transfer = z.object({ requestId: id, toCardId: id, transferAmount: typedText })

/** What one of the offered amounts comes to. */
const toCents = (option: string): number => (/^\d{1,9}$/.test(option) ? Number(option) : 0)

/** A typed amount wins, unless the button already named it: then a tile was chosen after it. */
function readAmount({ amount, otherAmount, shownAmount }: z.output<typeof reload>): { cents: number; typed: string } {
  const typedCents = parseTypedCents(otherAmount)
  const isTile = !otherAmount.trim() || (amount !== '' && String(typedCents) === shownAmount)
  return isTile ? { cents: toCents(amount), typed: '' } : { cents: typedCents, typed: otherAmount }
}

export function moneyPages(app: App, deps: Deps): void {
  const reloading = { config: { ...signedIn, ...perMinute(60) }, schema: { params, body: reload } }
  app.post(`${CARD}/reload`, reloading, async (request, reply) => {
    const { cardId } = request.params
    const { requestId, amount, shownAmount, paymentInstrumentId } = request.body
    const { cents: amountCents, typed: otherAmount } = readAmount(request.body)
    if (paymentInstrumentId === ADD_PAYMENT) return addMethod(reply, cardId, 'add-money', { amount, otherAmount })

    const draft = { ...request.body, otherAmount, sheet: 'add-money' }
    if (amountCents === 0)
      return showAgain(deps, reply, cardId, { ...draft, problem: { code: 'RELOAD_AMOUNT_MISSING' } })
    // Without a script, the button still names the amount that was chosen before.
    const isLoadable = amountCents >= LOAD_CENTS.min && amountCents <= LOAD_CENTS.max
    if (shownAmount && isLoadable && amountCents !== toCents(shownAmount)) {
      return showAgain(deps, reply, cardId, { ...draft, problem: { code: 'RELOAD_CHANGED' } })
    }

    const wanted = { requestId, cardId, amountCents, paymentInstrumentId, ip: request.ip }
    const step = await reloadCard(deps, getMember(request).id, wanted)
    if (!step.ok) return showAgain(deps, reply, cardId, { ...draft, problem: step.error })
    return step.value.state === 'pending'
      ? redirect(reply, reloadingPath(cardId, requestId))
      : follow(reply, cardId, step)
  })

  const resuming = { params, querystring: z.object({ requestId: id }) }
  app.get(`${CARD}/reloading`, { config: signedIn, schema: resuming }, async (request, reply) =>
    follow(reply, request.params.cardId, await resumeReload(deps, getMember(request).id, request.query.requestId)),
  )

  const setting = { config: recentlySignedIn, schema: { params, body: autoReload } }
  app.post(`${CARD}/auto-reload`, setting, async (request, reply) => {
    const { cardId } = request.params
    const { enabled, amount, triggerAmount, paymentInstrumentId } = request.body
    if (enabled && paymentInstrumentId === ADD_PAYMENT) {
      return addMethod(reply, cardId, 'auto-reload', { amount, triggerAmount })
    }

    const wanted = { amountCents: toCents(amount), triggerCents: toCents(triggerAmount), paymentInstrumentId }
    const set = await setAutoReload(deps, getMember(request).id, cardId, enabled ? wanted : null)
    if (!set.ok) return showAgain(deps, reply, cardId, { ...request.body, sheet: 'auto-reload', problem: set.error })
    return backToCard(reply, cardId, request.site.t.cards.notices[enabled ? 'autoReloadOn' : 'autoReloadOff'])
  })

  const moving = { config: recentlySignedIn, schema: { params, body: transfer } }
  app.post(`${CARD}/transfer`, moving, async (request, reply) => {
    const { cardId: fromCardId } = request.params
    const { requestId, toCardId, transferAmount } = request.body
    const amountCents = parseTypedCents(transferAmount) || 0
    const moved = await transferBalance(deps, getMember(request).id, { requestId, fromCardId, toCardId, amountCents })
    if (!moved.ok)
      return showAgain(deps, reply, fromCardId, { ...request.body, sheet: 'transfer', problem: moved.error })

    const { t } = request.site
    const said = moved.value.isRepeat ? t.problems.ALREADY_RECEIVED : t.cards.notices.transferred
    return backToCard(reply, toCardId, said)
  })
}

function addMethod(reply: FastifyReply, cardId: string, sheet: string, chosen: Record<string, string>): FastifyReply {
  return redirect(reply, `${addMethodPath(`${withQuery(cardPath(cardId), chosen)}#${sheet}`)}#closed`)
}

function follow(reply: FastifyReply, cardId: string, step: Reloading): FastifyReply | Promise<FastifyReply> {
  const { site } = reply.request
  if (!step.ok) {
    if (step.error.code === 'CARD_NOT_FOUND') return refuseCard(reply, step.error)
    const action = { label: site.t.nav.tryAgain, href: '#add-money' }
    return backToCard(reply.notice({ tone: 'problem', text: explain(site.t, step.error), action }), cardId)
  }
  if (step.value.state === 'pending') return reply.status(202).page(<PaymentPendingPage />)
  if (step.value.state === 'requires_action') return redirect(reply, step.value.url)
  const { amountCents, currency } = step.value
  return backToCard(reply, cardId, site.t.cards.notices.reloaded(cardMoney(site, amountCents, currency)))
}
