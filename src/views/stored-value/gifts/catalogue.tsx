import type { ReactElement } from 'react'
import { giftPaths } from '#model/gift'
import { type GiftCategory, type GiftDesign, groupByCategory } from '#model/gift-design'
import { usePage } from '#views/context'
import { SiteLayout } from '#views/layouts/site'
import { ButtonLink } from '#views/ui/button'
import { EmptyState } from '#views/ui/empty-state'
import { IconHeading } from '#views/ui/icon-heading'
import { Tabs } from '#views/ui/tabs'
import { GiftArt } from './gift-art.js'
import { designName } from './labels.js'

interface Props {
  designs: GiftDesign[]
  only?: GiftCategory
  settings: { cardBalanceUrl: string; bulkGiftBannerEnabled: boolean; bulkGiftUrl: string }
}

export function CataloguePage({ designs, only, settings }: Props): ReactElement {
  const page = usePage()
  const { t } = page
  const words = t.gifts.catalogue
  const names = t.giftDesigns.categories
  const shelves = groupByCategory(designs)
  const tabs = shelves.map(({ category }) => ({ href: giftPaths.category(category), label: names[category] }))
  const featured = shelves.slice(0, 3).flatMap((shelf) => shelf.designs.slice(0, 1))

  return (
    <SiteLayout title={only ? names[only] : t.gifts.title} description={words.lead}>
      <div className="page stack stack--loose">
        <header className="gift-hero">
          <div className="stack">
            <h1>{words.heading}</h1>
            <p>{words.lead}</p>
          </div>
          {!only && (
            <div className="gift-hero__fan">
              {featured.map((design) => (
                <GiftArt key={design.productNumber} design={design} isDecorative />
              ))}
            </div>
          )}
        </header>
        <Tabs
          label={words.categories}
          tabs={[{ href: '/gift', label: words.all }, ...tabs]}
          current={only ? giftPaths.category(only) : '/gift'}
        />
        {shelves.length === 0 && <EmptyState title={words.none} />}
        {shelves
          .filter(({ category }) => !only || category === only)
          .map(({ category, designs: shelf }) => (
            <section key={category} className="stack">
              <h2>{names[category]}</h2>
              <ul className="gift-shelf">
                {shelf.map((design) => (
                  <li key={design.productNumber}>
                    <a className="plain" href={giftPaths.form(design.productNumber)}>
                      <GiftArt design={design} isDecorative loading="lazy" />
                      {designName(page, design)}
                    </a>
                  </li>
                ))}
              </ul>
            </section>
          ))}
        <Banners {...settings} />
      </div>
    </SiteLayout>
  )
}

function Banners({ cardBalanceUrl, bulkGiftBannerEnabled, bulkGiftUrl }: Props['settings']): ReactElement {
  const { gifts } = usePage().t
  const words = gifts.catalogue
  const link = (href: string, label: string): ReactElement => (
    <ButtonLink href={href} label={label} look="quiet" size="small" />
  )
  return (
    <div className="gift-banners">
      <section className="card stack">
        <IconHeading icon="card" title={words.haveOne} text={words.haveOneText} />
        <div className="actions">
          {cardBalanceUrl && link(cardBalanceUrl, gifts.balance.submit)}
          {link('/account/cards/add', words.add)}
        </div>
      </section>
      {bulkGiftBannerEnabled && bulkGiftUrl && (
        <section className="card stack">
          <IconHeading icon="gift" title={words.bulk} text={words.bulkText} />
          <div className="actions">{link(bulkGiftUrl, words.bulkAction)}</div>
        </section>
      )}
    </div>
  )
}
