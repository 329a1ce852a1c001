import type { ReactElement } from 'react'
import { may } from '#client/shared/staff'
import { usePage } from '../../context.js'
import { PageHeader } from '../ui/page-header.js'

export function GiftsHeader(): ReactElement {
  const { t, staff } = usePage()
  const tabs = [
    { href: '/admin/gifts', label: t.giftConsole.orders },
    { href: '/admin/gifts/designs', label: t.giftConsole.designs },
  ]
  return <PageHeader title={t.console.nav.gifts} tabs={staff && may(staff, 'marketing') ? tabs : undefined} />
}
