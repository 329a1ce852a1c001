import type { ReactElement } from 'react'
import { DEFAULT_LOCALE } from '#model/locale'
import { usePage } from '#views/context'
import { SetupReminder } from '#views/operations/setup/console/reminder'
import { ConsoleNav } from '#views/ui/console/nav'
import { Icon } from '#views/ui/icon'
import { Logo } from '#views/ui/logo'
import { Document, type DocumentProps } from './document.js'

export function ConsoleLayout({ children, styles = [], ...document }: DocumentProps): ReactElement {
  const { t } = usePage()
  return (
    <Document isPrivate styles={['console.css', ...styles]} {...document}>
      <div className="console">
        <header className="console__side">
          <Logo />
          <button
            type="button"
            className="button button--quiet button--small"
            popoverTarget="console-nav"
            lang={DEFAULT_LOCALE}
          >
            <Icon name="lines" />
            {t.console.openNav}
          </button>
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
