import type { ReactElement } from 'react'
import { MEMBER_HOME } from '#model/member'
import { usePage } from '#views/context'
import { LocaleSwitch } from '#views/ui/locale-switch'
import { Logo } from '#views/ui/logo'

export function Footer(): ReactElement {
  const { t, links } = usePage()
  return (
    <footer className="footer">
      <Logo />
      <nav aria-label={t.nav.footer}>
        <a href={MEMBER_HOME}>{t.nav.news}</a>
        <a href="/rewards">{t.marketing.program}</a>
        <a href={links.help}>{t.pages.help}</a>
        <a href="/terms">{t.pages.terms}</a>
        <a href="/privacy">{t.pages.privacy}</a>
        <a href="/personal-information">{t.privacy.doNotShare.title}</a>
        <a href="/cookie-preferences">{t.privacy.cookies.title}</a>
        {links.app && <a href={links.app}>{t.nav.getTheApp}</a>}
        <a href="/admin">{t.nav.staff}</a>
      </nav>
      <div className="spread">
        <LocaleSwitch />
        <p>{t.nav.copyright}</p>
      </div>
    </footer>
  )
}
