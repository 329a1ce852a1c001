import type { ReactElement } from 'react'
import type { RewardTier } from '#model/stars'
import { usePage } from '#views/context'
import { Subpage } from '#views/identity/accounts/frames'
import type { Rates } from '#views/marketing/rewards/ways-to-pay'
import { Icon, type IconName } from '#views/ui/icon'
import { TierList } from './tier-list.js'

interface Props {
  tiers: RewardTier[]
  terms: Rates & { starLifeMonths: number; starExpiryWarningDays: number }
}

export function HowItWorksPage({ tiers, terms }: Props): ReactElement {
  const { t } = usePage()
  const words = t.stars.how
  const { earning, redeeming, expiry } = t.marketing.terms
  const { starsPerDollar, starsPerDollarWithCard, starLifeMonths, starExpiryWarningDays } = terms
  const lasting = starLifeMonths > 0 ? [expiry(starLifeMonths), words.warning(starExpiryWarningDays)] : [words.forGood]
  const rules: [IconName, title: string, ...sentences: string[]][] = [
    ['cup', words.earn, words.rates(starsPerDollar, starsPerDollarWithCard), earning, words.fractions],
    ['gift', words.spend, t.marketing.steps.redeem.text, redeeming],
    ['plus', words.combine, words.combining],
    ['clock', words.expire, ...lasting],
    ['receipt', words.refund, words.refunding],
  ]
  return (
    <Subpage title={words.title} back={{ href: '/account/rewards', label: t.stars.title }}>
      <ul className="card statement star-rules">
        {rules.map(([icon, title, ...sentences]) => (
          <li key={icon} className="place">
            <Icon name={icon} />
            <div>
              <h2>{title}</h2>
              {sentences.map((sentence) => (
                <p key={sentence}>{sentence}</p>
              ))}
            </div>
          </li>
        ))}
      </ul>
      <TierList tiers={tiers} />
    </Subpage>
  )
}
