import { z } from 'zod'
import { anyone, signedIn } from '#http/access'
import { id } from '#http/inputs'
import { perMinute } from '#http/limits'
import { getMember } from '#http/member-session'
import { redirect } from '#http/respond'
import type { App } from '#http/types'
import { OPT_IN_RESULTS } from '#model/offers'
import type { Deps } from '#platform/deps'
import { OptInPage, PromoFailedPage, PromoRedeemedPage } from '#views/loyalty/offers/promo'
import { optIn, redeemPromoCode } from './redeem-code.js'

const text = z.string().max(200).optional()
const promoLink = z.object({ promoCode: text, market: text, eligibilitydate: text })
const outcome = z.object({ '*': z.enum(OPT_IN_RESULTS).catch('error') })

/** A campaign's link acts as it is opened: it needs the member's session, gives and never takes, and works once. */
export function promoPages(app: App, deps: Deps): void {
  const config = { ...signedIn, ...perMinute(60) }

  app.get('/rewards/promo/redeem', { config, schema: { querystring: promoLink } }, async (request, reply) => {
    const { promoCode: code = '', market, eligibilitydate: eligibilityDate } = request.query
    const redemption = { memberId: getMember(request).id, ip: request.ip, code, market, eligibilityDate }
    const redeemed = await redeemPromoCode(deps, redemption)
    return reply.page(
      redeemed.ok ? (
        <PromoRedeemedPage offer={redeemed.value} />
      ) : (
        <PromoFailedPage code={code} problem={redeemed.error} />
      ),
    )
  })

  app.route({
    method: ['GET', 'POST'],
    url: '/rewards/promo/join/:code',
    config,
    schema: { params: z.object({ code: id }) },
    async handler(request, reply) {
      const result = await optIn(deps, { memberId: getMember(request).id, ip: request.ip, code: request.params.code })
      return redirect(reply, `/rewards/promo/opt-in/${result}`)
    },
  })

  app.get('/rewards/promo/opt-in', { config: anyone }, (_, reply) => reply.page(<OptInPage result="error" />))

  app.get('/rewards/promo/opt-in/*', { config: anyone, schema: { params: outcome } }, (request, reply) =>
    reply.page(<OptInPage result={request.params['*']} />),
  )
}
