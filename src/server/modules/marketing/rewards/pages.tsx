import { anyone } from '#http/access'
import type { App } from '#http/types'
import { listPartners, rewardTiers } from '#modules/loyalty'
import { RewardsMarketingPage } from '#views/marketing/rewards/rewards'

export function rewardsMarketingPage(app: App): void {
  app.get('/rewards', { config: anyone }, ({ settings }, reply) =>
    reply.page(
      <RewardsMarketingPage
        tiers={rewardTiers(settings)}
        partners={listPartners(settings)}
        terms={settings}
        appUrl={settings.mobileAppsLandingPageUrl || settings.appDownloadLink}
      />,
    ),
  )
}
