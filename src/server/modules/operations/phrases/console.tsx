import { editorAt } from '#http/editor/editor'
import { listQuery, optionalChoice } from '#http/inputs'
import type { App } from '#http/types'
import { slicePage } from '#model/paged'
import { MAX_TRANSLATION_CHARACTERS, PHRASE_SOURCES } from '#model/phrase'
import type { Deps } from '#platform/deps'
import { editVersion } from '#platform/edits'
import { ok } from '#platform/result'
import { hasWords } from '#platform/text'
import { PhrasesPage } from '#views/operations/phrases/console/phrases'
import { listPhrases } from './list-phrases.js'
import { savePhrases } from './phrasebook.js'

const PATH = '/admin/french'
const LOCALE = 'fr-CA'

const querystring = listQuery.extend({
  source: optionalChoice(PHRASE_SOURCES),
  state: optionalChoice(['missing', 'done']),
})

export function phrasePages(app: App, deps: Deps): void {
  editorAt<[original: string, translation: string][]>(app, PATH, 'settings', async (request) => {
    const query = querystring.parse(request.query)
    const all = await listPhrases(deps, LOCALE)
    const matching = all.filter(
      ({ source, original, translation }) =>
        (query.source ?? source) === source &&
        query.state !== (translation ? 'missing' : 'done') &&
        hasWords(`${original} ${translation}`, query.q),
    )
    const found = slicePage(matching, query.page)
    const draft = Object.fromEntries(found.rows.map(({ key, translation }) => [key, translation]))
    return {
      draft,
      version: editVersion(draft),
      page: <PhrasesPage found={found} missing={all.filter(({ translation }) => !translation).length} />,
      // A phrase that has joined the page since it was shown has no field, and stays as it is.
      read: (fields) =>
        all.flatMap(({ key, original, translation }): [string, string][] => {
          const given = fields.all(key).length > 0 ? fields.text(key, MAX_TRANSLATION_CHARACTERS) : translation
          return given === translation ? [] : [[original, given]]
        }),
      save: async (changes) => ok(await deps.db.tx((tx) => savePhrases(tx, LOCALE, changes))),
    }
  })
}
