import type { ReactElement, ReactNode } from 'react'
import { usePage } from '#views/context'
import { PageHeader } from '#views/ui/console/page-header'

export function IntegrationsHeader({ children }: { children?: ReactNode }): ReactElement {
  const { t } = usePage()
  const tabs = [
    { href: '/admin/api-keys', label: t.integrations.keys.title },
    { href: '/admin/webhooks', label: t.integrations.webhooks.title },
    { href: '/admin/apps', label: t.console.nav.apps },
    { href: '/admin/sso', label: t.console.nav.sso },
  ]
  return (
    <PageHeader title={t.console.nav.integrations} tabs={tabs}>
      {children}
    </PageHeader>
  )
}
