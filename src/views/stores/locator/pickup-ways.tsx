import type { ReactElement } from 'react'
import { listPickupOptions, type Store } from '#model/store'
import { usePage } from '#views/context'
import { PICKUP_ICONS } from '#views/sales/pickup/options'
import { Icon } from '#views/ui/icon'

export function PickupWays({ store, className }: { store: Store; className: string }): ReactElement {
  const { t } = usePage()
  return (
    <ul className={className}>
      {listPickupOptions(store).map((option) => (
        <li key={option}>
          <Icon name={PICKUP_ICONS[option]} />
          {t.stores.pickup[option]}
        </li>
      ))}
    </ul>
  )
}
