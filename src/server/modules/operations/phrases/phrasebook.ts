import { and, eq } from 'drizzle-orm'
import { z } from 'zod'
import { TRANSLATED_LOCALES, type TranslatedLocale } from '#model/locale'
import type { Reader, Tx } from '#platform/database/index'
import { sha256 } from '#platform/ids'
import { readProjectJson } from '#platform/project'
import { revisioned } from '#platform/revisioned'
import { phrases } from './tables.js'

/** Translations, by their original. So an edited text shows as written, and never as a stale translation. */
export type Phrasebook = ReadonlyMap<string, string>

/** For the texts of the default settings. */
function shipped(locale: TranslatedLocale): [string, string][] {
  return Object.entries(z.record(z.string(), z.string()).parse(readProjectJson('config', 'phrases', `${locale}.json`)))
}

const phrasebooks = revisioned('phrases', async (sql) => {
  const books = new Map(TRANSLATED_LOCALES.map((locale) => [locale as string, new Map(shipped(locale))]))
  for (const { locale, original, translation } of await sql.select().from(phrases)) {
    books.get(locale)?.set(original, translation)
  }
  return books
})

export async function readPhrasebook(reader: Reader, locale: TranslatedLocale): Promise<Phrasebook> {
  return (await phrasebooks.get(reader)).get(locale) ?? new Map()
}

/** An empty translation removes the operator's own. */
export async function savePhrases(
  tx: Tx,
  locale: TranslatedLocale,
  changes: [original: string, translation: string][],
): Promise<void> {
  await phrasebooks.revise(tx)
  for (const [original, translation] of changes) {
    const key = sha256(original)
    await tx.delete(phrases).where(and(eq(phrases.locale, locale), eq(phrases.key, key)))
    if (translation) await tx.insert(phrases).values({ locale, key, original, translation })
  }
}
