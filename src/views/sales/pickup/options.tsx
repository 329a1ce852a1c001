import type { ReactElement } from 'react'
import { paths, withQuery } from '#model/paths'
import type { PickupOption, StoreStanding } from '#model/store'
import { usePage } from '#views/context'
import { formatAddress } from '#views/format'
import { LogoOnlyLayout } from '#views/layouts/focused'
import { ButtonLink } from '#views/ui/button'
import { Callout } from '#views/ui/callout'
import { Icon, type IconName } from '#views/ui/icon'

/** What the pickup pages hand on to each other. */
export type Visit = { orderToken?: string; storeNumber?: string; firstName?: string; platform?: string }

export const PICKUP_ICONS: Record<PickupOption, IconName> = { IN_STORE: 'store', DRIVE_THRU: 'car', CURBSIDE: 'bag' }

interface Props {
  standing: StoreStanding | null
  canCheckIn: boolean
  visit: Visit
}

export function PickupPage({ standing, canCheckIn, visit }: Props): ReactElement {
  const page = usePage()
  const { t } = page
  const words = t.pickup
  const offers = (option: PickupOption): boolean => standing?.store.pickupOptions.includes(option) ?? false
  return (
    <LogoOnlyLayout title={words.title}>
      <h1>{words.title}</h1>
      <p>{standing ? `${standing.store.name} · ${formatAddress(page, standing.store)}` : words.noOrder}</p>
      {canCheckIn ? (
        <a className="card place plain" href={withQuery('/pickup/curbside', visit)}>
          <Way option="CURBSIDE" />
          <span className="tag tag--accent">{words.isNew}</span>
          <Icon name="forward" />
        </a>
      ) : (
        offers('CURBSIDE') && (
          <Callout icon="info">
            <strong>{words.limited}</strong>
            <br />
            {words.curbsideClosed}
          </Callout>
        )
      )}
      <div className="card place">
        <Way option="IN_STORE" />
      </div>
      {offers('DRIVE_THRU') && (
        <div className="card place">
          <Way option="DRIVE_THRU" />
        </div>
      )}
      <WayBack visit={visit} />
    </LogoOnlyLayout>
  )
}

function Way({ option }: { option: PickupOption }): ReactElement {
  const { t } = usePage()
  return (
    <>
      <Icon name={PICKUP_ICONS[option]} />
      <div>
        <h2>{t.stores.pickup[option]}</h2>
        <p>{t.pickup.collect[option]}</p>
      </div>
    </>
  )
}

export function WayBack({ visit: { orderToken } }: { visit: Visit }): ReactElement {
  const words = usePage().t.pickup
  return (
    <ButtonLink
      href={orderToken ? paths.order(orderToken) : '/store-locator'}
      label={orderToken ? words.viewOrder : words.findStore}
      look="quiet"
    />
  )
}
