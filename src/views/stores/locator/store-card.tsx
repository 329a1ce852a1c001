import type { ReactElement } from 'react'
import type { Located } from '#model/locator'
import { isOpen, isReady } from '#model/store'
import { usePage } from '#views/context'
import { formatAddress, openStatusText } from '#views/format'
import { Icon } from '#views/ui/icon'
import { detailsHref, isInMenu, type Locator } from './locator-state.js'
import { PickupWays } from './pickup-ways.js'
import { FavoriteButton, OrderHere } from './store-buttons.js'
import { distanceText, listWarnings } from './store-words.js'

interface Props {
  locator: Locator
  located: Located
}

export function StoreCard({ locator, located, isSelected }: Props & { isSelected: boolean }): ReactElement {
  const page = usePage()
  const words = page.t.stores
  const { store } = located
  return (
    <li
      id={`store-${encodeURIComponent(store.storeNumber)}`}
      className="store-card"
      data-store={store.storeNumber}
      data-selected={isSelected ? '' : undefined}
      data-unavailable={isInMenu(locator) && !isReady(located) ? '' : undefined}
    >
      <div className="store-card__text">
        <h2>{store.name}</h2>
        <p>{formatAddress(page, store)}</p>
        <StoreStatus locator={locator} located={located} />
      </div>
      <div className="store-card__tools">
        <FavoriteButton located={located} />
        <a className="icon-button" href={detailsHref(locator, store)} aria-label={words.detailsOf(store.name)}>
          <Icon name="info" />
        </a>
      </div>
      <PickupWays store={store} className="store-card__ways" />
      <OrderHere located={located} className="button button--small" />
    </li>
  )
}

export function StoreStatus({ locator: { now, chosen }, located }: Props): ReactElement {
  const page = usePage()
  const { store, status, distance } = located
  const warnings = listWarnings(page, located, now)
  const isChosen = chosen === store.storeNumber
  return (
    <>
      <p>
        <span className="status" data-open={isOpen(status) ? '' : undefined}>
          {openStatusText(page, store, status, now)}
        </span>
        {distance !== null && ` · ${distanceText(page, distance)}`}
      </p>
      {(isChosen || warnings.length > 0) && (
        <p className="tags">
          {isChosen && <span className="tag tag--accent">{page.t.stores.yours}</span>}
          {warnings.map(({ code, label }) => (
            <span key={code} className="tag tag--warning">
              {label}
            </span>
          ))}
        </p>
      )}
    </>
  )
}
