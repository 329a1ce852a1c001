import { randomUUID } from 'node:crypto'
import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import { anyone } from '#http/access'
import { checkbox, id } from '#http/inputs'
import { perMinute } from '#http/limits'
import { flashProblem, redirect } from '#http/respond'
import { ensureCustomer, getCustomer } from '#http/session'
import type { App } from '#http/types'
import { type GiftDraft, giftPaths } from '#model/gift'
import { addableTenders, chooseCardEntry, listPaymentMethods } from '#modules/payments'
import { readOneTimeAddress } from '#modules/payments/wallet/http/one-time-address'
import { guessCountry } from '#modules/sales/cart/http/guess-country'
import type { Deps } from '#platform/deps'
import { GiftFormPage } from '#views/stored-value/gifts/form'
import type { Checkout } from '#views/stored-value/gifts/payment-sheet'
import { giftProgress } from '../attempts.js'
import { giftCurrencies } from '../currencies.js'
import { findDesign } from '../designs.js'
import { amountChoices, findGiftFaults } from '../rules.js'
import { draftForm, explainFaults, newDraft, toGiftRequest } from './draft.js'

const params = z.object({ productNumber: id })
const detour = z.object({ changesDesign: checkbox })

export function formPages(app: App, deps: Deps): void {
  app.get('/gift/:productNumber', { config: anyone, schema: { params } }, async (request, reply) => {
    const { session } = request
    // The buyer may have closed the tab before the confirmation.
    const progress =
      session.gift && (await giftProgress(deps, getCustomer(request), session.gift.requestId, { onlyReads: true }))
    if (progress?.state === 'done') session.gift = undefined
    else if (progress && progress.state !== 'requires_action' && session.gift)
      return redirect(reply, giftPaths.confirmation(session.gift.requestId))
    const { productNumber } = request.params
    if (session.unfinishedGift) return showForm(deps, reply, productNumber, { draft: session.unfinishedGift })
    return showForm(deps, reply, productNumber, session.gift && { draft: session.gift.draft, isSent: true })
  })

  const posting = { config: { ...anyone, ...perMinute(60) }, schema: { params, body: draftForm.and(detour) } }
  app.post('/gift/:productNumber', posting, (request, reply) => {
    const { params, body, settings, session } = request
    const { productNumber } = params
    const { changesDesign, ...draft } = body
    if (changesDesign) {
      ensureCustomer(request)
      session.gift &&= undefined
      session.unfinishedGift = draft
      return redirect(reply, '/gift')
    }
    session.unfinishedGift &&= undefined
    if (findGiftFaults(toGiftRequest(productNumber, draft), settings, deps.clock.now()).length > 0) {
      session.gift &&= undefined
      return showForm(deps, reply.status(422), productNumber, { draft, isSent: true })
    }
    ensureCustomer(request)
    session.gift = { requestId: randomUUID(), productNumber, draft }
    return redirect(reply, giftPaths.payment(productNumber))
  })

  app.get('/account/payment-method/gift/guest/credit-card', { config: anyone }, ({ session }, reply) =>
    redirect(reply, session.gift ? giftPaths.payment(session.gift.productNumber) : '/gift'),
  )
}

async function showForm(
  deps: Deps,
  reply: FastifyReply,
  productNumber: string,
  typed?: { draft: GiftDraft; isSent?: boolean },
): Promise<FastifyReply> {
  const { request } = reply
  const { settings, session, member, site } = request
  const { read } = deps.db
  const design = await findDesign(read, productNumber)
  if (!design || design.isRetired)
    return redirect(flashProblem(reply, { code: design ? 'GIFT_ART_RETIRED' : 'GIFT_NOT_FOUND' }), '/gift')

  const wanted = typed?.isSent && toGiftRequest(productNumber, typed.draft)
  const faults = wanted ? findGiftFaults(wanted, settings, deps.clock.now()) : []
  const isReady = wanted && faults.length === 0 && session.gift?.productNumber === productNumber
  const checkout: Checkout | undefined =
    isReady && session.gift
      ? {
          ...wanted,
          requestId: session.gift.requestId,
          cardEntry: chooseCardEntry(deps, settings),
          methods: member ? await listPaymentMethods(read, member.id) : [],
          addable: member ? addableTenders(deps, settings) : [],
          triedMethodId: session.gift.triedMethodId,
          address: await readOneTimeAddress(deps, request),
        }
      : undefined

  return reply.page(
    <GiftFormPage
      design={design}
      draft={typed?.draft ?? newDraft(request, await guessCountry(deps, request))}
      isNew={!typed}
      amounts={amountChoices(settings)}
      currencies={await giftCurrencies(read)}
      errors={explainFaults(site.t, faults)}
      hasDuplicates={faults.some(({ code }) => code === 'GIFT_DUPLICATE_RECIPIENT')}
      checkout={checkout}
    />,
  )
}
