import type { ReactElement } from 'react'
import { type Card, cardPath } from '#model/card'
import type { Repeat } from '#model/favorites'
import type { Stream } from '#model/feed'
import type { Member } from '#model/member'
import type { Currency } from '#model/money'
import type { CurrentOrders } from '#model/order'
import type { RewardTier } from '#model/stars'
import { usePage } from '#views/context'
import { AccountLayout } from '#views/layouts/account'
import { StarProgress } from '#views/loyalty/stars/star-progress'
import type { Messages } from '#views/messages/index'
import { RepeatLine } from '#views/sales/favorites/repeat-line'
import { OrderBanners } from '#views/sales/orders/tracker'
import { CardTile } from '#views/stored-value/cards/card-tile'
import { ButtonLink, TextButton, TextLink } from '#views/ui/button'
import { Cached } from '#views/ui/cached'
import { Callout } from '#views/ui/callout'
import { Dialog } from '#views/ui/dialog'
import { Icon } from '#views/ui/icon'
import { type LinkRow, LinkRows } from '#views/ui/link-rows'
import { FloatingBar } from './floating-bar.js'
import { type CustomerClock, Greeting } from './greeting.js'
import { Onboarding } from './onboarding.js'
import { type Recommendations, RecommendedStores } from './recommended-stores.js'
import { Stories } from './stream.js'

const LOW_BALANCE_CENTS = 500

interface Props {
  member: Member
  primaryCard?: Card
  stars: number
  tiers: RewardTier[]
  usuals: Repeat[]
  currency: Currency
  stream: Stream
  clock: CustomerClock
  recommended?: Recommendations
  now: number
  current: CurrentOrders
  isWelcomed: boolean
}

export function MemberFeedPage(props: Props): ReactElement {
  const { member, primaryCard, stars, tiers, usuals, currency, stream, clock, recommended, now, current, isWelcomed } =
    props
  const { feed: words, marketing } = usePage().t
  const onboarding = stream.items.find((item) => item.type === 'onboarding')
  const aboveTasks = stream.items.slice(0, onboarding ? stream.items.indexOf(onboarding) : 0)
  const belowTasks = stream.items.slice(aboveTasks.length)
  return (
    <AccountLayout title={words.title}>
      <Greeting now={now} clock={clock} />
      <OrderBanners current={current} />
      {!member.emailConfirmed && <ConfirmationReminder email={member.email} />}
      {usuals.length > 0 && (
        <section className="stack">
          <div className="spread">
            <h2>{words.usuals}</h2>
            <TextLink href="/menu/favorites" label={words.allFavorites} />
          </div>
          <ul className="repeats">
            {usuals.map((usual) => (
              <li key={usual.favoriteId} className="card">
                <RepeatLine repeat={usual} currency={currency} heading="h3" />
              </li>
            ))}
          </ul>
        </section>
      )}
      <div className="at-hand">
        <Cached
          as="section"
          className="star-hero rewards-card"
          aria-label={marketing.title}
          component={RewardsCard}
          props={{ stars, tiers }}
        />
        <div className="stack">
          {primaryCard && <CardTile card={primaryCard} />}
          <LinkRows
            rows={[...buildCardRows(words, primaryCard), { href: '/menu/previous', icon: 'refresh', ...words.again }]}
          />
        </div>
      </div>
      {recommended && <RecommendedStores {...recommended} now={now} />}
      <Stories stream={{ items: aboveTasks, isPartial: false }} title={words.news} now={now} />
      {onboarding && <Onboarding tasks={onboarding.tasks} />}
      <Stories stream={{ ...stream, items: belowTasks }} now={now} leastStars={tiers[0]?.stars} />
      <FloatingBar hasCard={Boolean(primaryCard)} />
      {isWelcomed && (
        <Dialog id="welcome" icon="star" title={words.welcome.title(member.firstName)} closeLabel={words.welcome.close}>
          <p>{words.welcome.text}</p>
        </Dialog>
      )}
    </AccountLayout>
  )
}

/** A card with money on it needs no row: the floating bar opens its barcode. */
function buildCardRows(words: Messages['feed'], card?: Card): LinkRow[] {
  if (!card) return [{ href: '/account/cards', icon: 'card', ...words.getCard }]
  if (card.balanceCents >= LOW_BALANCE_CENTS) return []
  return [{ href: `${cardPath(card.cardId)}#add-money`, icon: 'wallet', ...words.load }]
}

function RewardsCard({ stars, tiers }: Pick<Props, 'stars' | 'tiers'>): ReactElement {
  const { t, say } = usePage()
  return (
    <>
      <StarProgress stars={stars} tiers={tiers} />
      <ButtonLink href="/account/rewards" label={t.feed.details} look="outline" size="small" />
      <details>
        <summary className="spread">
          {t.feed.rewardsYouCanGet}
          <Icon name="down" />
        </summary>
        <dl>
          {tiers.map((tier) => (
            <div key={tier.code}>
              <dt>{t.stars.count(tier.stars)}</dt>
              <dd>{say(tier.title)}</dd>
            </div>
          ))}
        </dl>
      </details>
    </>
  )
}

function ConfirmationReminder({ email }: { email: string }): ReactElement {
  const words = usePage().t.confirmEmail
  const resend = (
    <form method="post" action="/account/confirm-email">
      <TextButton label={words.resend} />
    </form>
  )
  return (
    <Callout icon="mail" action={resend}>
      {words.reminder(email)}
    </Callout>
  )
}
