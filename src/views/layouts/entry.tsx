import type { ReactElement } from 'react'
import { usePage } from '#views/context'
import { Icon } from '#views/ui/icon'
import { Logo } from '#views/ui/logo'
import { StillLife } from '#views/ui/still-life'
import { Document, type DocumentProps } from './document.js'

/** The way in: only the logo above a form and, where there is room, what an account is good for. */
export function EntryLayout({ children, ...document }: DocumentProps): ReactElement {
  const { t } = usePage()
  return (
    <Document isPrivate {...document}>
      <header className="masthead masthead--focused">
        <Logo />
      </header>
      <main id="main" className="page page--medium entry">
        <div className="stack">{children}</div>
        <div className="hero entry__pitch">
          <div className="hero__text">
            <p className="display">{t.signIn.pitch}</p>
            <ul>
              {t.signIn.perks.map((perk) => (
                <li key={perk}>
                  <Icon name="check" />
                  {perk}
                </li>
              ))}
            </ul>
          </div>
          <StillLife />
        </div>
      </main>
    </Document>
  )
}
