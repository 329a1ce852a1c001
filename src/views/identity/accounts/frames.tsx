import type { ReactElement, ReactNode } from 'react'
import { usePage } from '#views/context'
import { AccountLayout } from '#views/layouts/account'
import { LogoOnlyLayout } from '#views/layouts/focused'
import { BackLink } from '#views/ui/back-link'
import { Icon, type IconName } from '#views/ui/icon'

interface Titled {
  title: string
  lead?: string
  children: ReactNode
}

/** One small thing to do or to know, alone on the page. */
export function TaskPage({ icon, title, lead, children }: Titled & { icon: IconName }): ReactElement {
  return (
    <LogoOnlyLayout title={title}>
      <div className="card stack task-page">
        <span className="medallion">
          <Icon name={icon} />
        </span>
        <h1>{title}</h1>
        {lead && <p>{lead}</p>}
        {children}
      </div>
    </LogoOnlyLayout>
  )
}

/** A page below Settings, unless `back` says otherwise. */
export function Subpage({
  title,
  lead,
  back,
  children,
}: Titled & { back?: { href: string; label: string } }): ReactElement {
  const { t } = usePage()
  const { href, label } = back ?? { href: '/account/settings', label: t.accountSettings.title }
  return (
    <AccountLayout title={title}>
      <div className="stack subpage">
        <header className="heading">
          <BackLink href={href} label={label} />
          <h1>{title}</h1>
          {lead && <p>{lead}</p>}
        </header>
        {children}
      </div>
    </AccountLayout>
  )
}
