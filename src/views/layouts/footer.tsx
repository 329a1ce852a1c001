import type { ReactElement } from 'react'
import { MEMBER_HOME } from '#model/member'
import { usePage } from '#views/context'
import { Cached } from '#views/ui/cached'
import { LocaleSwitch } from '#views/ui/locale-switch'
import { Logo } from '#views/ui/logo'

export function Footer(): ReactElement {
  const { t } = usePage()
  return (
    <footer className="footer">
      <Logo />
      <Cached as="nav" aria-label={t.nav.footer} component={FooterLinks} props={{}} />
      <div className="spread">
        <LocaleSwitch />
        <p>{t.nav.copyright}</p>
      </div>
    </footer>
  )
}

function FooterLinks(): ReactElement {
  const { t, links } = usePage()
  return (
    <>
      <a href={MEMBER_HOME}>{t.nav.news}</a>
      <a href="/rewards">{t.marketing.program}</a>
      <a href={links.help}>{t.pages.help}</a>
      <a href="/terms">{t.pages.terms}</a>
      <a href="/privacy">{t.pages.privacy}</a>
      <a href="/personal-information">{t.privacy.doNotShare.title}</a>
      <a href="/cookie-preferences">{t.privacy.cookies.title}</a>
      {links.app && <a href={links.app}>{t.nav.getTheApp}</a>}
      <a href="/admin">{t.nav.staff}</a>
    </>
  )
}
