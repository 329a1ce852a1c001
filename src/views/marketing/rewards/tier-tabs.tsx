import { Fragment, type ReactElement } from 'react'
import { type Art, artUrl } from '#model/art'
import { MARKETS } from '#model/markets'
import type { RewardTier } from '#model/stars'
import { money } from '#views/format'
import { usePersonalPage } from '#views/personal-page'
import { Icon } from '#views/ui/icon'

const DEAREST: Art = { shape: 'tumbler', tone: 'berry' }
const PICTURES: Art[] = [
  { shape: 'demitasse', tone: 'coffee' },
  { shape: 'croissant', tone: 'caramel' },
  { shape: 'glass', tone: 'matcha', milk: true },
  { shape: 'sandwich', tone: 'citrus' },
]

/** Radio buttons choose the panel, which needs no script and gives the arrow keys for nothing. */
export function TierTabs({ tiers }: { tiers: RewardTier[] }): ReactElement {
  const page = usePersonalPage()
  const { t, say, member } = page
  const { currency } = MARKETS[member?.country ?? 'US']
  return (
    <section className="band stack stack--loose">
      <h2 id="tiers" className="display centered">
        {t.marketing.tiersTitle}
      </h2>
      <div className="tier-tabs" role="radiogroup" aria-labelledby="tiers">
        {tiers.map(({ code, stars, title, text, mostCents }, index) => (
          <Fragment key={code}>
            <label>
              <input
                type="radio"
                name="tier"
                defaultChecked={index === 0}
                aria-label={t.stars.count(stars)}
                aria-describedby={code}
              />
              {stars}
              <Icon name="star" />
            </label>
            <div className="tier-tabs__panel">
              <img
                className="picture picture--round"
                src={artUrl(PICTURES[index] ?? DEAREST)}
                alt=""
                width={240}
                height={240}
                loading="lazy"
              />
              <div id={code} className="stack">
                <h3 className="subheading">{say(title)}</h3>
                <p>{say(text)}</p>
                {mostCents !== null && <p className="fine-print">{t.stars.upTo(money(page, mostCents, currency))}</p>}
              </div>
            </div>
          </Fragment>
        ))}
      </div>
    </section>
  )
}
