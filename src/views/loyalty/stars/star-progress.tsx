import type { ReactElement } from 'react'
import type { RewardTier } from '#model/stars'
import { usePage } from '#views/context'
import { Icon } from '#views/ui/icon'

/** The balance, and a track with a stop for each reward. Its colours suit a `card` and a `star-hero` alike. */
export function StarProgress({ stars, tiers }: { stars: number; tiers: RewardTier[] }): ReactElement {
  const { t, say, locale } = usePage()
  const words = t.stars.progress
  const next = tiers.find((tier) => tier.stars > stars)
  return (
    <div className="star-progress">
      <p className="star-progress__balance">
        <strong>{stars.toLocaleString(locale)}</strong>
        <Icon name="star" />
        <span>{words.unit(stars)}</span>
      </p>
      <ol className="star-progress__track" aria-hidden="true">
        {tiers.map((tier, index) => {
          const from = tiers[index - 1]?.stars ?? 0
          return (
            <li key={tier.code} className={stars >= tier.stars ? 'is-reached' : undefined}>
              <progress max={tier.stars - from} value={Math.max(0, Math.min(stars, tier.stars) - from)} />
              {tier.stars}
            </li>
          )
        })}
      </ol>
      <p className="star-progress__next">{next ? words.next(next.stars - stars, say(next.title)) : words.all}</p>
    </div>
  )
}
