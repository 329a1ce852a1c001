import { z } from 'zod'
import { signedIn } from '#http/access'
import { perMinute } from '#http/limits'
import { getMember } from '#http/member-session'
import { operation } from '#http/operation'
import { errorBody } from '#http/respond'
import type { App } from '#http/types'
import type { Deps } from '#platform/deps'
import { promoSuccessText } from '#views/loyalty/offers/offer-words'
import { redeemPromoCode } from '../offers/redeem-code.js'
import { expiryJson, rewardsJson } from './http/rewards-json.js'

const linkPart = z.string().max(200).optional()

export function rewardCalls(app: App, deps: Deps): void {
  app.get('/apiproxy/v1/account/rewards', { config: signedIn }, (request) => rewardsJson(deps, getMember(request).id))

  operation(app, 'expiringStars', {
    config: signedIn,
    variables: z.object({}),
    run: async (_, request) => ({
      user: { loyaltyProgram: await expiryJson(deps, getMember(request).id) },
    }),
  })

  operation(app, 'redeemPromoCode', {
    config: { ...signedIn, ...perMinute(60) },
    variables: z.object({ promoCode: linkPart.unwrap().default(''), market: linkPart, eligibilitydate: linkPart }),
    async run({ promoCode: code, market, eligibilitydate: eligibilityDate }, request) {
      const redemption = { memberId: getMember(request).id, ip: request.ip, code, market, eligibilityDate }
      const redeemed = await redeemPromoCode(deps, redemption)
      if (!redeemed.ok) return { redeemPromoCode: errorBody(request, redeemed.error) }
      return { redeemPromoCode: { message: promoSuccessText(request.site, redeemed.value) } }
    },
  })
}
