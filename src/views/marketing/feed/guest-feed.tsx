import type { ReactElement } from 'react'
import { type Art, artUrl } from '#model/art'
import type { Stream } from '#model/feed'
import type { CurrentOrders } from '#model/order'
import { withQuery } from '#model/paths'
import { usePage } from '#views/context'
import { SiteLayout } from '#views/layouts/site'
import { OrderBanners } from '#views/sales/orders/tracker'
import { ButtonLink, TextLink } from '#views/ui/button'
import { Sheet } from '#views/ui/dialog'
import { Slides } from '#views/ui/slides'
import { FloatingBar } from './floating-bar.js'
import { type CustomerClock, Greeting } from './greeting.js'
import { type Recommendations, RecommendedStores } from './recommended-stores.js'
import { Stories, Story } from './stream.js'

const LATTE: Art = { shape: 'cup', tone: 'latte', top: 'foam' }
const BENEFIT_PICTURES: Art[] = [
  LATTE,
  { shape: 'glass', tone: 'matcha', milk: true },
  { shape: 'muffin', tone: 'berry' },
  { shape: 'cake', tone: 'mocha' },
]
const ADDING_A_CARD = { returnUrl: '/account/cards/add' }

interface Props {
  stream: Stream
  clock: CustomerClock
  recommended?: Recommendations
  now: number
  current: CurrentOrders
}

export function GuestFeedPage({ stream, clock, recommended, now, current }: Props): ReactElement {
  const { t } = usePage()
  const { title, onTheWay, haveCard } = t.feed
  return (
    <SiteLayout title={title}>
      <div className="page stack stack--loose">
        <Greeting now={now} clock={clock} />
        <OrderBanners current={current} />
        {recommended && <RecommendedStores {...recommended} now={now} />}
        <BenefitsCarousel stream={stream} />
        <section className="stack">
          <h2>{t.feed.startHere}</h2>
          <div className="stories stories--wide">
            <Story
              subject="order"
              {...onTheWay}
              imageUrl={artUrl({ shape: 'tumbler', tone: 'caramel' })}
              actions={[{ text: t.feed.orderNow, link: '/menu' }]}
            />
            <Story
              subject="register"
              {...haveCard}
              imageUrl={artUrl({ shape: 'mug', tone: 'chai' })}
              actions={[{ text: haveCard.register, link: '#register' }]}
            />
          </div>
        </section>
        <Stories stream={stream} now={now} />
        <FloatingBar />
      </div>
      <Sheet id="register" title={haveCard.sheetTitle}>
        <p>{haveCard.sheetText}</p>
        <ButtonLink href={withQuery('/account/create', ADDING_A_CARD)} label={t.marketing.join} />
        <ButtonLink href={withQuery('/account/signin', ADDING_A_CARD)} label={t.accountNav.signIn} look="quiet" />
      </Sheet>
    </SiteLayout>
  )
}

/** The operator's slides or, without any, our four. */
export function BenefitsCarousel({ stream }: { stream: Stream }): ReactElement {
  const { t, say } = usePage()
  const published = stream.items
    .flatMap((item) => (item.type === 'information' && item.card.audience === 'carousel' ? item.card : []))
    .map(({ title, body, imageUrl }) => ({ title: say(title), text: say(body), imageUrl: imageUrl || artUrl(LATTE) }))
  const standard = t.feed.benefits.map((slide, index) => ({
    ...slide,
    imageUrl: artUrl(BENEFIT_PICTURES[index] ?? LATTE),
  }))
  return (
    <section className="stack">
      <h2>{t.feed.benefitsTitle}</h2>
      <Slides label={t.feed.benefitsTitle} slides={published.length > 0 ? published : standard} />
      {/* At the start of its line, since the floating bar passes over the end. */}
      <p>
        <TextLink href="/rewards" label={t.feed.howItWorks} />
      </p>
    </section>
  )
}
