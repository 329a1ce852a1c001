import type { ReactElement } from 'react'
import type { OfferKind } from '#model/offers'
import { may } from '#model/staff'
import { ConsolePage } from '#views/layouts/console'
import { usePersonalPage } from '#views/personal-page'
import type { IconName } from '#views/ui/icon'
import { type LinkRow, LinkRows } from '#views/ui/link-rows'

/** Each kind has a form of its own, with only the fields that it uses. */
export function OfferKindsPage({ staffDiscountPercent }: { staffDiscountPercent: number }): ReactElement {
  const { t, staff } = usePersonalPage()
  const words = t.offerConsole
  const buildRow = (kind: OfferKind, icon: IconName): LinkRow => ({
    href: `/admin/offers/new/${kind}`,
    icon,
    ...words.kinds[kind],
  })
  const birthday: LinkRow = { href: '/admin/offers/new/item?reach=birthday', icon: 'gift', ...words.birthday }
  const discount: LinkRow = { href: '/admin/settings/rewards', icon: 'person', ...words.staff(staffDiscountPercent) }
  const coupons = [buildRow('amount', 'wallet'), buildRow('percent', 'receipt'), buildRow('item', 'cup'), birthday]
  return (
    <ConsolePage title={words.add} back={{ href: '/admin/offers', label: t.console.nav.offers }}>
      <div className="at-hand">
        <section className="stack">
          <h2>{words.moneyOff}</h2>
          <LinkRows rows={staff && may(staff, 'settings') ? [...coupons, discount] : coupons} />
        </section>
        <section className="stack">
          <h2>{words.bonusStars}</h2>
          <LinkRows
            rows={[buildRow('stars', 'star'), buildRow('challenge', 'check'), buildRow('multiplier', 'plus')]}
          />
        </section>
      </div>
    </ConsolePage>
  )
}
