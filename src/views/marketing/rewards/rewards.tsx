import type { ReactElement } from 'react'
import type { Art } from '#model/art'
import type { Partner, PartnerTerms } from '#model/partners'
import type { RewardTier } from '#model/stars'
import { SiteLayout } from '#views/layouts/site'
import { usePersonalPage } from '#views/personal-page'
import { ButtonLink, TextLink } from '#views/ui/button'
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
  const { t, member, links } = usePersonalPage()
  const words = t.marketing
  const rates = <TextLink href="#waystopay" label={words.seeRates} />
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
              <ButtonLink
                href={member ? '/account/rewards' : '/account/create'}
                label={member ? words.yourStars : words.join}
                look="inverse"
              />
              {appUrl && <ButtonLink href={appUrl} label={member ? t.nav.getTheApp : words.joinInApp} look="outline" />}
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
          <ButtonLink href={links.help} label={words.questions.link} look="quiet" />
        </section>
        <Terms partners={partners} terms={terms} />
      </div>
    </SiteLayout>
  )
}
