import type { ReactElement } from 'react'
import { may } from '#model/staff'
import { usePersonalPage } from '#views/personal-page'
import { PageHeader } from '#views/ui/console/page-header'

export function GiftsHeader(): ReactElement {
  const { t, staff } = usePersonalPage()
  const tabs = [
    { href: '/admin/gifts', label: t.giftConsole.orders },
    { href: '/admin/gifts/designs', label: t.giftConsole.designs },
  ]
  return <PageHeader title={t.console.nav.gifts} tabs={staff && may(staff, 'marketing') ? tabs : undefined} />
}
