import type { ComponentProps, ReactElement } from 'react'
import { MEMBER_HOME } from '#model/member'
import { usePage } from '#views/context'
import { Cached } from '#views/ui/cached'
import { SiteLayout } from './site.js'

/** The account's nav beside a `stack` of the page's own content, which begins with its `h1`. */
export function AccountLayout({ children, ...site }: ComponentProps<typeof SiteLayout>): ReactElement {
  const { t, url } = usePage()
  const here = url.replace('/account/profile', '/account/personal').split(/[/?]/, 3).join('/')
  return (
    <SiteLayout isPrivate {...site}>
      <div className="page with-sidebar">
        <Cached
          as="nav"
          className="sidebar account-nav"
          aria-label={t.accountNav.label}
          component={AccountLinks}
          props={{ here }}
        />
        <div className="stack stack--loose">{children}</div>
      </div>
    </SiteLayout>
  )
}

function AccountLinks({ here }: { here: string }): ReactElement {
  const { t } = usePage()
  const words = t.accountNav
  const link = (href: string, label: string): ReactElement => (
    <a href={href} aria-current={here.startsWith(href) ? 'page' : undefined}>
      {label}
    </a>
  )
  return (
    <>
      <div className="account-nav__daily">
        {link(MEMBER_HOME, words.home)}
        {link('/account/rewards', t.nav.rewards)}
        {link('/account/cards', words.cards)}
        {link('/menu/favorites', words.favorites)}
        {link('/menu/previous', words.previous)}
      </div>
      <div>
        {link('/account/personal', words.personal)}
        {link('/account/history', words.history)}
        {link('/account/payment-method', words.paymentMethods)}
        {link('/account/settings', words.settings)}
      </div>
      <div>{link('/account/signout', words.signOut)}</div>
    </>
  )
}
