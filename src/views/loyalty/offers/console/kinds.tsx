import type { ReactElement } from 'react'
import type { OfferKind } from '#model/offers'
import { may } from '#model/staff'
import { usePage } from '#views/context'
import { type Door, Doors } from '#views/identity/accounts/frames'
import { ConsoleLayout } from '#views/layouts/console'
import { PageHeader } from '#views/ui/console/page-header'
import type { IconName } from '#views/ui/icon'

/** Each kind has a form of its own, with only the fields that it uses. */
export function OfferKindsPage({ staffDiscountPercent }: { staffDiscountPercent: number }): ReactElement {
  const { t, staff } = usePage()
  const words = t.offerConsole
  const door = (kind: OfferKind, icon: IconName): Door => ({
    href: `/admin/offers/new/${kind}`,
    icon,
    ...words.kinds[kind],
  })
  const birthday: Door = { href: '/admin/offers/new/item?reach=birthday', icon: 'gift', ...words.birthday }
  const discount: Door = { href: '/admin/settings/rewards', icon: 'person', ...words.staff(staffDiscountPercent) }
  const coupons = [door('amount', 'wallet'), door('percent', 'receipt'), door('item', 'cup'), birthday]
  return (
    <ConsoleLayout title={words.add}>
      <PageHeader title={words.add} back={{ href: '/admin/offers', label: t.console.nav.offers }} />
      <div className="at-hand">
        <section className="stack">
          <h2>{words.moneyOff}</h2>
          <Doors doors={staff && may(staff, 'settings') ? [...coupons, discount] : coupons} />
        </section>
        <section className="stack">
          <h2>{words.bonusStars}</h2>
          <Doors doors={[door('stars', 'star'), door('challenge', 'check'), door('multiplier', 'plus')]} />
        </section>
      </div>
    </ConsoleLayout>
  )
}
