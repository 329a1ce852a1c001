import type { ReactElement } from 'react'
import type { Art } from '#model/art'
import type { Stream } from '#model/feed'
import type { ProductTile } from '#model/menu'
import type { Currency } from '#model/money'
import type { CurrentOrders } from '#model/order'
import { Tiles } from '#views/catalogue/menu/tiles'
import { SiteLayout } from '#views/layouts/site'
import { usePersonalPage } from '#views/personal-page'
import { OrderBanners } from '#views/sales/orders/tracker'
import { ButtonLink, TextLink } from '#views/ui/button'
import type { IconName } from '#views/ui/icon'
import { Steps } from '#views/ui/steps'
import { StillLife } from '#views/ui/still-life'
import { BenefitsCarousel } from '../feed/guest-feed.js'
import { Stories } from '../feed/stream.js'

const STILL_LIFE: Art[] = [
  { shape: 'glass', tone: 'matcha', milk: true },
  { shape: 'croissant', tone: 'caramel' },
  { shape: 'cup', tone: 'latte', top: 'foam' },
]

const STEP_ICONS: Record<string, IconName> = { store: 'pin', drink: 'sliders', pickup: 'bag' }

interface Props {
  featured: ProductTile[]
  currency: Currency
  /** The guests'. */
  stream: Stream
  now: number
  current: CurrentOrders
}

export function HomePage({ featured, currency, stream, now, current }: Props): ReactElement {
  const { t, brand, links, member } = usePersonalPage()
  return (
    <SiteLayout title={t.home.title}>
      <div className="page sections">
        <OrderBanners current={current} />
        <section className="hero">
          <div className="hero__text">
            <p className="eyebrow">{t.home.welcome}</p>
            <h1>{brand.tagline || brand.name}</h1>
            <p>{t.home.lead}</p>
            <div className="actions">
              <ButtonLink href={links.order} label={t.home.start} look="inverse" />
              <ButtonLink href="/store-locator" label={t.home.findStore} look="outline" />
            </div>
          </div>
          <StillLife things={STILL_LIFE} />
        </section>

        {featured.length > 0 && (
          <section className="stack">
            <div className="spread">
              <h2>{t.home.featured}</h2>
              <TextLink href="/menu" label={t.home.wholeMenu} />
            </div>
            <Tiles tiles={featured.slice(0, 8)} currency={currency} />
          </section>
        )}

        {!member && <BenefitsCarousel stream={stream} />}
        <Stories stream={stream} now={now} />
        <Steps
          title={t.home.stepsTitle}
          steps={Object.entries(t.home.steps).map(([name, step]) => ({ ...step, icon: STEP_ICONS[name] }))}
        />
      </div>
    </SiteLayout>
  )
}
