import type { ReactElement } from 'react'
import { LOCALE_NAMES, LOCALES } from '#model/locale'
import { usePage } from '#views/context'

/** Shows this page again in another language. */
export function LocaleSwitch(): ReactElement {
  const { t, locale: current, ownUrl } = usePage()
  return (
    <form className="locale-switch" method="post" action="/locale" aria-label={t.nav.language}>
      <input type="hidden" name="returnUrl" value={ownUrl} />
      {LOCALES.map((locale) => (
        <button key={locale} type="submit" name="locale" value={locale} lang={locale} aria-current={locale === current}>
          {LOCALE_NAMES[locale]}
        </button>
      ))}
    </form>
  )
}
