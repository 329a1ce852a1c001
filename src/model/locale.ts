export const LOCALES = ['en-US', 'en-CA', 'fr-CA'] as const

export type Locale = (typeof LOCALES)[number]

/** For the console, and for anyone whose own language we don't speak. */
export const DEFAULT_LOCALE: Locale = 'en-US'

/** Each in its own language, for someone who can't read the page that it is on. */
export const LOCALE_NAMES: Record<Locale, string> = {
  'en-US': 'English (US)',
  'en-CA': 'English (Canada)',
  'fr-CA': 'Français',
}

/** Those that operators translate their own texts into. The others show them as written. */
export const TRANSLATED_LOCALES = ['fr-CA'] as const satisfies Locale[]

export type TranslatedLocale = (typeof TRANSLATED_LOCALES)[number]

export function isTranslated(locale: Locale): locale is TranslatedLocale {
  return TRANSLATED_LOCALES.some((translated) => translated === locale)
}

export function asLocale(candidate: unknown): Locale | undefined {
  return LOCALES.find((locale) => locale === candidate)
}
