import { asLocale } from '#model/locale'
import type { Deps } from '#platform/deps'
import { readSite } from '#server/site'
import type { App } from './types.js'

type Asking = { locale?: unknown } | null | undefined

/** A `locale` in a call's query, or among an operation's variables, comes before the visitor's own. */
export function useAskedLocale(app: App, deps: Deps): void {
  app.addHook<{ Querystring: Asking; Body?: { variables?: Asking } }>('preValidation', async (request) => {
    const locale = asLocale(request.body?.variables?.locale ?? request.query?.locale)
    if (locale) request.ownSite = await readSite(deps, request.settings, locale)
  })
}
