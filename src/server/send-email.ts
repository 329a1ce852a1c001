import { DEFAULT_LOCALE, type Locale } from '#model/locale'
import { mailerFor, readSettings } from '#modules/settings'
import type { Deps } from '#platform/deps'
import type { Site } from '#views/context'
import { type EmailContent, renderEmail } from '#views/layouts/email'
import { readSite } from './site.js'

/** Anything with an address and a language: a member or a receipt, say. */
interface Addressee {
  email: string
  locale?: Locale | null
}

export async function sendEmail(deps: Deps, to: Addressee, compose: (site: Site) => EmailContent): Promise<void> {
  const settings = await readSettings(deps)
  const site = await readSite(deps, settings, to.locale ?? DEFAULT_LOCALE)
  await mailerFor(deps, settings).send({ to: to.email, ...renderEmail(site, compose(site)) })
}
