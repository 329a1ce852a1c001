import type { ReactElement } from 'react'
import { locatorUrl } from '#model/locator'
import { usePage } from '#views/context'
import { SiteLayout } from '#views/layouts/site'
import { ButtonLink } from '#views/ui/button'
import { EmptyState } from '#views/ui/empty-state'
import { isInMenu, type Locator } from './locator-state.js'

export function DeliveryPage({
  locator,
  providers,
}: {
  locator: Locator
  providers: { name: string; url: string }[]
}): ReactElement {
  const { t } = usePage()
  const words = t.stores.delivery
  const isOffered = providers.length > 0
  return (
    <SiteLayout title={words.delivery} hasFooter={false}>
      <div className="page page--narrow stack">
        <DeliveryToggle locator={locator} current="delivery" />
        <EmptyState
          heading="h1"
          title={words.title}
          text={isOffered ? words.text : words.noProviders}
          art={{ shape: 'cup', tone: 'coffee' }}
        >
          {providers.map(({ name, url }) => (
            <ButtonLink key={url} href={url} rel="noreferrer" label={words.orderWith(name)} />
          ))}
          {!isOffered && <ButtonLink href={locator.base} label={t.stores.title} />}
        </EmptyState>
        {isOffered && <p className="fine-print centered">{words.terms}</p>}
      </div>
    </SiteLayout>
  )
}

/** Outside the menu the search survives the round trip. Inside it, only the way back to the order does. */
export function DeliveryToggle({
  locator,
  current,
}: {
  locator: Locator
  current: 'pickup' | 'delivery'
}): ReactElement {
  const words = usePage().t.stores.delivery
  const { base, query } = locator
  const kept = isInMenu(locator) ? { cart: query.cart, returnUrl: query.returnUrl } : query
  const paths = { pickup: base, delivery: `${base}/delivery` }
  return (
    <nav className="segments" aria-label={words.label}>
      {(['pickup', 'delivery'] as const).map((way) => (
        <a key={way} href={locatorUrl(paths[way], kept)} aria-current={way === current ? 'page' : undefined}>
          {words[way]}
        </a>
      ))}
    </nav>
  )
}
