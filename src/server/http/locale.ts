import type { FastifyRequest } from 'fastify'
import Negotiator from 'negotiator'
import { asLocale, DEFAULT_LOCALE, LOCALES, type Locale } from '#model/locale'
import type { Deps } from '#platform/deps'
import { cookieFor } from './session.js'

const MAX_HEADER_CHARACTERS = 200

/** Of the console, only a store's board is translated. */
const ENGLISH_ONLY = /^\/(admin(?!\/board\/[^/?])|sandbox\/inbox)\b/

/** By the switch, then the account, then the browser. It also answers before cookies and the session are read. */
export function chooseLocale(deps: Deps, request: FastifyRequest): Locale {
  if (ENGLISH_ONLY.test(request.url)) return DEFAULT_LOCALE
  return getSwitchedLocale(deps, request) ?? request.member?.locale ?? negotiateLocale(request)
}

export function getSwitchedLocale(deps: Deps, request: FastifyRequest): Locale | undefined {
  return asLocale(request.cookies?.[cookieFor(deps, 'locale').name])
}

/** The first of the browser's languages that we speak. French from anywhere is `fr-CA`. */
function negotiateLocale({ headers }: FastifyRequest): Locale {
  const header = headers['accept-language']?.slice(0, MAX_HEADER_CHARACTERS)
  if (!header) return DEFAULT_LOCALE
  for (const tag of new Negotiator({ headers: { 'accept-language': header } }).languages()) {
    const [language, region] = tag.toLowerCase().split('-')
    const spoken = LOCALES.filter((locale) => locale.startsWith(`${language}-`))
    const best = spoken.find((locale) => locale.toLowerCase() === `${language}-${region}`) ?? spoken[0]
    if (best) return best
  }
  return DEFAULT_LOCALE
}
