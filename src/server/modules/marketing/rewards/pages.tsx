import { anyone } from '#http/access'
import type { App } from '#http/types'
import { partnersOf, rewardTiers } from '#modules/loyalty'
import { RewardsMarketingPage } from '#views/marketing/rewards/rewards'

export function rewardsMarketingPage(app: App): void {
  app.get('/rewards', { config: anyone }, ({ settings }, reply) =>
    reply.page(
      <RewardsMarketingPage
        tiers={rewardTiers(settings)}
        partners={partnersOf(settings)}
        terms={settings}
        appUrl={settings.mobileAppsLandingPageUrl || settings.appDownloadLink}
      />,
    ),
  )
}
