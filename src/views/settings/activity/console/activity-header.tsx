import type { ReactElement } from 'react'
import { UNMATCHED_PATH } from '#model/unmatched-payment'
import { usePage } from '#views/context'
import { PageHeader } from '#views/ui/console/page-header'

export function ActivityHeader(): ReactElement {
  const { t } = usePage()
  const tabs = [
    { href: '/admin/activity', label: t.activity.log.title },
    { href: '/admin/payments', label: t.openPayments.title },
    { href: UNMATCHED_PATH, label: t.unmatched.title },
  ]
  return <PageHeader title={t.console.nav.activity} tabs={tabs} />
}
