import type { ReactElement } from 'react'
import { MEMBER_HOME } from '#model/member'
import { withQuery } from '#model/paths'
import { usePage } from '#views/context'
import { Button, ButtonLink, TextLink } from '#views/ui/button'
import { Icon, type IconName } from '#views/ui/icon'
import { Logo } from '#views/ui/logo'
import { Document, type DocumentProps } from './document.js'
import { Footer } from './footer.js'

/** The global nav and footer. On a phone the nav is a bar along the bottom, unless the page has an action bar there. */
export function SiteLayout({
  children,
  hasFooter = true,
  ...document
}: DocumentProps & { hasFooter?: boolean }): ReactElement {
  const { t, url, cartCount, isSignedIn } = usePage()
  const home = isSignedIn ? MEMBER_HOME : '/'
  const places: { href: string; label: string; icon: IconName; matches: RegExp }[] = [
    { href: home, label: t.nav.home, icon: 'home', matches: /^\/(account\/for-you)?(\?|$)/ },
    { href: '/menu', label: t.nav.menu, icon: 'cup', matches: /^\/menu(?!\/store-locator)/ },
    {
      href: isSignedIn ? '/account/rewards' : '/rewards',
      label: t.nav.rewards,
      icon: 'star',
      matches: /^(\/account)?\/rewards/,
    },
    { href: '/gift', label: t.nav.gifts, icon: 'gift', matches: /^\/gift/ },
    { href: '/store-locator', label: t.nav.stores, icon: 'pin', matches: /^(\/menu)?\/store-locator/ },
  ]
  if (isSignedIn)
    places.splice(2, 0, {
      href: '/account/cards',
      label: t.accountNav.cards,
      icon: 'card',
      matches: /^\/account\/cards/,
    })
  return (
    <Document {...document}>
      <header className="masthead">
        <Logo href={home} />
        <nav className="main-nav" aria-label={t.nav.main}>
          {places.map(({ href, label, icon, matches }) => (
            <a key={href} href={href} aria-current={matches.test(url) ? 'page' : undefined}>
              <Icon name={icon} />
              {label}
            </a>
          ))}
        </nav>
        {isSignedIn ? (
          <a className="cart-link" href="/account/personal" aria-label={t.accountNav.account}>
            <Icon name="person" />
          </a>
        ) : (
          <WaysIn />
        )}
        <a className="cart-link" href="/menu/cart" aria-label={t.nav.cartWith(cartCount)}>
          <Icon name="bag" />
          {cartCount > 0 && <span className="cart-link__count">{cartCount}</span>}
        </a>
      </header>
      <main id="main">
        <div className="offline-note">
          <p>{t.app.offline.note}</p>
          <Button type="button" data-reloads label={t.nav.tryAgain} look="quiet" size="small" />
        </div>
        {children}
      </main>
      {hasFooter && <Footer />}
    </Document>
  )
}

/** Someone who is in the middle of an order comes back to it. */
function WaysIn(): ReactElement {
  const { t, url } = usePage()
  const query = { returnUrl: url.startsWith('/menu') ? url : '' }
  return (
    <div className="ways-in">
      <TextLink href={withQuery('/account/signin', query)} label={t.accountNav.signIn} />
      <ButtonLink
        href={withQuery('/account/create', query)}
        label={t.accountNav.join}
        size="small"
        className="ways-in__join"
      />
    </div>
  )
}
