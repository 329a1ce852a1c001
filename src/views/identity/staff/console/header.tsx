import type { ReactElement, ReactNode } from 'react'
import { usePage } from '#views/context'
import { PageHeader } from '#views/ui/console/page-header'

export function PeopleHeader({ children }: { children?: ReactNode }): ReactElement {
  const { t } = usePage()
  const tabs = [
    { href: '/admin/staff', label: t.staff.list.title },
    { href: '/admin/employees', label: t.staff.employees.title },
  ]
  return (
    <PageHeader title={t.console.nav.people} tabs={tabs}>
      {children}
    </PageHeader>
  )
}
