import { z } from 'zod'
import { anyone } from '#http/access'
import { id } from '#http/inputs'
import { toPublicCode } from '#http/public-codes'
import { notFound, redirect } from '#http/respond'
import type { App } from '#http/types'
import { ADD_CHECKED_CARD, MISTYPED_CARD_CODES } from '#model/card'
import { MARKETS } from '#model/markets'
import { withQuery } from '#model/paths'
import { guessCountry } from '#modules/sales/cart/http/guess-country'
import { openGift } from '#modules/stored-value'
import { forgetCard, recallCard } from '#modules/stored-value/cards/http/checked-card'
import type { Deps } from '#platform/deps'
import { CreateAccountPage } from '#views/identity/accounts/create'
import { PartialSuccessPage } from '#views/identity/accounts/outcomes'
import { getLandingPath, typed, withReturnUrl } from '../http/inputs.js'
import { join } from '../http/join.js'

const shown = { querystring: withReturnUrl.extend({ cashstarToken: id.optional() }) }
const posted = { ...shown, body: z.record(z.string(), typed) }
const partial = { params: z.object({ message: typed }) }

export function createPages(app: App, deps: Deps): void {
  app.get('/account/create', { config: anyone, schema: shown }, async (request, reply) => {
    if (request.member) return redirect(reply, getLandingPath(request.query.returnUrl))
    const country = await guessCountry(deps, request)
    const ticked = request.settings.emailOptInsChecked && MARKETS[country].allowsPreTickedOptIns ? 'on' : ''
    const { cashstarToken, returnUrl } = request.query
    const checked = returnUrl === ADD_CHECKED_CARD ? recallCard(deps, request) : undefined
    const card = cashstarToken ? (await openGift(deps, cashstarToken))?.card : checked
    const values = {
      ...(card && { registerCardNumber: card.cardNumber, registerCardPin: card.pin }),
      country,
      preTicked: ticked,
      receiveBrandEmailCommunications: ticked,
      receiveGeneralEmailCommunications: ticked,
    }
    return reply.page(<CreateAccountPage settings={request.settings} values={values} />)
  })

  app.post('/account/create', { config: anyone, schema: posted }, async ({ body, query, settings, site }, reply) => {
    const joined = await join(deps, reply, { ...body, cashstarToken: query.cashstarToken, registrationSource: 'Web' })
    if (!joined.ok) {
      const { errors, message } = joined.error
      return reply
        .status(message ? 429 : 400)
        .page(<CreateAccountPage settings={settings} values={body} errors={errors} message={message} />)
    }
    const { member, cardFailure } = joined.value
    forgetCard(reply.request)
    if (cardFailure?.cardType === 'digital') {
      const isMistyped = MISTYPED_CARD_CODES.some((code) => code === cardFailure.problem.code)
      return redirect(reply, `/account/create/partial-success/card-${isMistyped ? 'information' : 'state'}-error`)
    }
    reply.notice({ text: site.t.join.welcome(member.firstName) })
    if (cardFailure) {
      const cardError = { mode: 'from_account_create', card_error: toPublicCode(cardFailure.problem.code) }
      return redirect(reply, withQuery('/account/cards', cardError))
    }
    return redirect(reply, query.returnUrl === ADD_CHECKED_CARD ? '/account/cards' : getLandingPath(query.returnUrl))
  })

  app.get('/account/create/partial-success/:message', { config: anyone, schema: partial }, ({ params }, reply) =>
    params.message === 'card-information-error' || params.message === 'card-state-error'
      ? reply.page(<PartialSuccessPage message={params.message} />)
      : notFound(reply),
  )
}
