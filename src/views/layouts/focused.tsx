import type { ReactElement } from 'react'
import { BackLink } from '#views/ui/back-link'
import { Logo } from '#views/ui/logo'
import { Document, type DocumentProps } from './document.js'

/** One narrow column under the logo, for signing in and the like. */
export function LogoOnlyLayout({ children, ...document }: DocumentProps): ReactElement {
  return (
    <Document isPrivate {...document}>
      <header className="masthead masthead--focused">
        <Logo />
      </header>
      <main id="main" className="page page--narrow stack">
        {children}
      </main>
    </Document>
  )
}

/** No nav and no footer: only the way back and the way on. */
export function CheckoutLayout({
  back,
  children,
  ...document
}: DocumentProps & { back: { href: string; label: string } }): ReactElement {
  return (
    <Document isPrivate {...document}>
      <header className="masthead masthead--focused">
        <BackLink href={back.href} label={back.label} />
        <Logo />
      </header>
      <main id="main" className="page page--medium stack">
        <h1>{document.title}</h1>
        {children}
      </main>
    </Document>
  )
}
