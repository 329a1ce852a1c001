import type { ComponentProps, ReactElement, ReactNode } from 'react'
import { DEFAULT_LOCALE } from '#model/locale'
import { usePage } from '#views/context'
import { SetupReminder } from '#views/operations/setup/console/reminder'
import { Button } from '#views/ui/button'
import { ConsoleNav } from '#views/ui/console/nav'
import { PageHeader } from '#views/ui/console/page-header'
import { Logo } from '#views/ui/logo'
import { Document, type DocumentProps } from './document.js'

export function ConsoleLayout({ children, styles = [], ...document }: DocumentProps): ReactElement {
  const { t } = usePage()
  return (
    <Document isPrivate styles={['console.css', ...styles]} {...document}>
      <div className="console">
        <header className="console__side">
          <Logo />
          <Button
            type="button"
            popoverTarget="console-nav"
            lang={DEFAULT_LOCALE}
            icon="lines"
            label={t.console.openNav}
            look="quiet"
            size="small"
          />
          <ConsoleNav />
        </header>
        <main id="main" className="console__main stack">
          <SetupReminder />
          {children}
        </main>
      </div>
    </Document>
  )
}

/** The usual page of the console, whose header has the same title as its tab. */
export function ConsolePage({
  actions,
  children,
  ...header
}: ComponentProps<typeof PageHeader> & { actions?: ReactNode }): ReactElement {
  return (
    <ConsoleLayout title={header.title}>
      <PageHeader {...header}>{actions}</PageHeader>
      {children}
    </ConsoleLayout>
  )
}
