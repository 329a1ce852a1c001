import { anyone } from '#http/access'
import type { App } from '#http/types'
import { MEMBER_HOME } from '#model/member'
import { rewardTiers, starBalance } from '#modules/loyalty'
import { listFavorites } from '#modules/sales'
import { guessTimeZone } from '#modules/sales/cart/http/guess-time-zone'
import { menuFor } from '#modules/sales/cart/http/menu-for'
import { readCurrentOrders } from '#modules/sales/orders/http/current-order'
import { listCards } from '#modules/stored-value'
import { getCurrency } from '#modules/stores'
import { readRecommendations } from '#modules/stores/locator/http/recommendations'
import type { Deps } from '#platform/deps'
import { GuestFeedPage } from '#views/marketing/feed/guest-feed'
import { MemberFeedPage } from '#views/marketing/feed/member-feed'
import { takeWelcome } from './onboarding.js'
import { readStream } from './read-stream.js'

export function forYouPage(app: App, deps: Deps): void {
  const { read } = deps.db

  app.get(MEMBER_HOME, { config: anyone }, async (request, reply) => {
    const { member, settings } = request
    const menu = await menuFor(deps, request, reply)
    const timeZone = await guessTimeZone(deps, request)
    const feed = {
      stream: await readStream(deps, settings, member && { memberId: member.id, timeZone }),
      clock: { timeZone, isGuess: !menu.store },
      recommended: menu.store ? undefined : await readRecommendations(deps, request),
      current: await readCurrentOrders(deps, request),
      now: deps.clock.now(),
    }
    if (!member) return reply.page(<GuestFeedPage {...feed} />)

    const [primaryCard] = await listCards(deps, member)
    return reply.page(
      <MemberFeedPage
        {...feed}
        member={member}
        primaryCard={primaryCard}
        stars={await starBalance(deps, read, member.id)}
        tiers={rewardTiers(settings)}
        favorites={await listFavorites(read, member.id, menu)}
        currency={getCurrency(menu.store)}
        isWelcomed={settings.welcomeOverlayEnabled && (await takeWelcome(deps, member.id, timeZone))}
      />,
    )
  })
}
