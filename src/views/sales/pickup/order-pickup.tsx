import type { ReactElement } from 'react'
import type { Quote, Receipt } from '#model/order'
import { withQuery } from '#model/paths'
import { type Arrival, isAwaited } from '#model/pickup'
import { storePath } from '#model/store'
import { type Site, usePage } from '#views/context'
import { formatAddress, waitText, when } from '#views/format'
import { ButtonLink } from '#views/ui/button'
import { Icon } from '#views/ui/icon'
import { ParkedAt } from './curbside.js'

/** How and when a priced order would be picked up, in a line. */
export function pickupText(site: Site, { store, pickup, pickupOption }: Quote): string {
  const { t } = site
  const how = t.stores.pickup[pickupOption]
  return pickup.scheduledFor
    ? t.pickup.readyAt(when(site, 'time', pickup.scheduledFor, store.timeZone), how)
    : t.pickup.readyIn(waitText(site, pickup.estimateMinutes), how)
}

/** Where and how to collect a placed order. */
export function OrderPickup({ receipt, arrival }: { receipt: Receipt; arrival?: Arrival }): ReactElement {
  const page = usePage()
  const { t } = page
  const { order, store, orderToken } = receipt
  const isOpen = isAwaited(order, receipt.asOf)
  const isParked = isOpen && Boolean(arrival?.stallNumber)
  const isExpected = isOpen && !isParked
  const isCurbside = order.pickupOption === 'CURBSIDE'
  return (
    <div className="card stack">
      <a className="place plain" href={storePath(store)}>
        <Icon name="store" />
        <div>
          <h2>{store.name}</h2>
          <p>{formatAddress(page, store)}</p>
          {isOpen && <p>{isParked ? t.pickup.checkedIn : t.pickup.collect[order.pickupOption]}</p>}
        </div>
        <Icon name="forward" />
      </a>
      {isParked && <ParkedAt arrival={arrival} visit={{ orderToken }} />}
      {isExpected && isCurbside && (
        <ButtonLink href={withQuery('/pickup/curbside', { orderToken })} icon="car" label={t.pickup.imHere} />
      )}
      {isExpected && !isCurbside && store.pickupOptions.length > 1 && (
        <ButtonLink href={withQuery('/pickup', { orderToken })} label={t.pickup.otherWays} look="quiet" />
      )}
    </div>
  )
}
