import type { ReactElement } from 'react'
import type { Art } from '#model/art'
import type { Partner, PartnerTerms } from '#model/partners'
import type { RewardTier } from '#model/stars'
import { usePage } from '#views/context'
import { SiteLayout } from '#views/layouts/site'
import { Icon } from '#views/ui/icon'
import { Steps } from '#views/ui/steps'
import { StillLife } from '#views/ui/still-life'
import { Benefits } from './benefits.js'
import { PartnerOffers, Terms } from './partners-and-terms.js'
import { TierTabs } from './tier-tabs.js'
import { type Rates, WaysToPay } from './ways-to-pay.js'

const TREATS: Art[] = [
  { shape: 'blended', tone: 'strawberry', top: 'whip' },
  { shape: 'donut', tone: 'mocha' },
  { shape: 'cup', tone: 'latte', top: 'foam', finish: 'spice' },
]

interface Props {
  tiers: RewardTier[]
  partners: Partner[]
  terms: PartnerTerms & Rates & { starLifeMonths: number }
  /** Empty where the chain has no app. */
  appUrl: string
}

export function RewardsMarketingPage({ tiers, partners, terms, appUrl }: Props): ReactElement {
  const { t, member, links } = usePage()
  const words = t.marketing
  const rates = (
    <a className="link" href="#waystopay">
      {words.seeRates}
    </a>
  )
  return (
    <SiteLayout title={words.title} description={words.lead}>
      <p className="ribbon">
        <Icon name="star" />
        {words.program}
      </p>
      <div className="page sections">
        <section className="hero">
          <div className="hero__text">
            <h1>{words.headline}</h1>
            <p>{words.lead}</p>
            <div className="actions">
              <a className="button button--inverse" href={member ? '/account/rewards' : '/account/create'}>
                {member ? words.yourStars : words.join}
              </a>
              {appUrl && (
                <a className="button button--outline" href={appUrl}>
                  {member ? t.nav.getTheApp : words.joinInApp}
                </a>
              )}
            </div>
          </div>
          <StillLife things={TREATS} />
        </section>
        <Steps
          title={words.stepsTitle}
          steps={[words.steps.join, { ...words.steps.order, action: rates }, words.steps.redeem]}
        />
        <TierTabs tiers={tiers} />
        <Benefits />
        <WaysToPay rates={terms} />
        {partners.length > 0 && <PartnerOffers partners={partners} terms={terms} />}
        <section className="band spread">
          <div>
            <h2>{words.questions.title}</h2>
            <p>{words.questions.text}</p>
          </div>
          <a className="button button--quiet" href={links.help}>
            {words.questions.link}
          </a>
        </section>
        <Terms partners={partners} terms={terms} />
      </div>
    </SiteLayout>
  )
}
