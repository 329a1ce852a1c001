import type { ReactElement, ReactNode } from 'react'
import { usePage } from '#views/context'
import { AccountLayout } from '#views/layouts/account'
import { SiteLayout } from '#views/layouts/site'
import { BackLink } from '#views/ui/back-link'

interface Props {
  title: string
  children: ReactNode
}

export function SettingsFrame({
  title,
  back,
  children,
}: Props & { back?: { href: string; label: string } }): ReactElement {
  const { t } = usePage()
  return (
    <AccountLayout title={title}>
      <header>
        <BackLink href="/account/settings" label={t.accountNav.settings} {...back} />
        <h1>{title}</h1>
      </header>
      <div className="stack measure">{children}</div>
    </AccountLayout>
  )
}

/** For the pages that need no account. */
export function PublicFrame({ title, children }: Props): ReactElement {
  return (
    <SiteLayout title={title}>
      <div className="page page--reading stack">
        <h1>{title}</h1>
        {children}
      </div>
    </SiteLayout>
  )
}
