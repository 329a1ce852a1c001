import { and, eq } from 'drizzle-orm'
import type { TranslatedLocale } from '#model/locale'
import type { Tx } from '#platform/database/index'
import type { Deps } from '#platform/deps'
import { type EditConflict, editVersion } from '#platform/edits'
import { fail, ok, type Result } from '#platform/result'
import { type Catalogue, catalogue } from './catalogue.js'
import { menuTranslations } from './tables.js'

/** A text's key and its translation. An empty one is none. */
export type Translation = [key: string, text: string]

export function listTranslations(current: Catalogue, locale: TranslatedLocale, keys: string[]): Translation[] {
  return keys.map((key) => [key, current.translations.get(locale)?.get(key) ?? ''])
}

export async function saveTranslations(tx: Tx, locale: TranslatedLocale, translations: Translation[]): Promise<void> {
  await catalogue.revise(tx)
  for (const [key, text] of translations) {
    await tx.delete(menuTranslations).where(and(eq(menuTranslations.locale, locale), eq(menuTranslations.key, key)))
    if (text) await tx.insert(menuTranslations).values({ locale, key, text })
  }
}

/** Saves them, unless one has changed since `seenVersion`, which is that of `listTranslations` the same keys. */
export function editTranslations(
  deps: Deps,
  locale: TranslatedLocale,
  translations: Translation[],
  seenVersion: string,
): Promise<Result<undefined, EditConflict>> {
  return deps.db.tx(async (tx) => {
    await catalogue.revise(tx)
    const keys = translations.map(([key]) => key)
    const current = listTranslations(await catalogue.get(tx), locale, keys)
    if (editVersion(current) !== seenVersion) return fail({ code: 'EDIT_CONFLICT' })
    await saveTranslations(
      tx,
      locale,
      translations.filter(([, text], index) => text !== current[index]?.[1]),
    )
    return ok()
  })
}
