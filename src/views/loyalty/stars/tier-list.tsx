import type { ReactElement } from 'react'
import type { RewardTier } from '#model/stars'
import { usePage } from '#views/context'
import { money } from '#views/format'
import { Cached } from '#views/ui/cached'
import { Icon } from '#views/ui/icon'

/** Given a balance, it marks the rewards that are within reach. */
export function TierList({ tiers, stars = 0 }: { tiers: RewardTier[]; stars?: number }): ReactElement {
  const reached = tiers.findLast((tier) => tier.stars <= stars)?.stars ?? 0
  return <Cached as="section" className="card stack" component={Tiers} props={{ tiers, stars: reached }} />
}

function Tiers({ tiers, stars }: { tiers: RewardTier[]; stars: number }): ReactElement {
  const page = usePage()
  const { t, say } = page
  return (
    <>
      <h2 className="eyebrow">{t.marketing.tiersTitle}</h2>
      {tiers.map(({ code, title, text, mostCents, ...tier }) => (
        <div key={code} className={tier.stars <= stars ? 'perk perk--applied' : 'perk'}>
          <span className="perk__mark" role="img" aria-label={t.stars.count(tier.stars)}>
            {tier.stars}
            <Icon name="star" />
          </span>
          <div>
            <h3>{say(title)}</h3>
            <p>{mostCents === null ? say(text) : t.stars.withLimit(say(text), money(page, mostCents, 'USD'))}</p>
          </div>
          {tier.stars <= stars && <span className="tag tag--accent">{t.stars.ready}</span>}
        </div>
      ))}
    </>
  )
}
