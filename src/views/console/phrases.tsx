import type { ReactElement } from 'react'
import type { Paged } from '#client/shared/paged'
import { MOST_TRANSLATION_CHARACTERS, type Phrase } from '#client/shared/phrase'
import { EmptyState } from '#client/ui/empty-state'
import { Field } from '#client/ui/field'
import { usePage } from '../context.js'
import { ConsoleLayout } from '../layouts/console.js'
import { Filters } from './ui/filters.js'
import { PageHeader } from './ui/page-header.js'
import { Pager } from './ui/pager.js'

const CHARACTERS_A_ROW = 36

export function PhrasesPage({ found, missing }: { found: Paged<Phrase>; missing: number }): ReactElement {
  const { t, url } = usePage()
  const words = t.phrases
  const { any, noMatch } = t.console.lists
  const filters = [
    { name: 'source', label: words.source, choices: { '': any, ...words.sources } },
    { name: 'state', label: words.state, choices: { '': any, ...words.states } },
  ]
  const sources = [...new Set(found.rows.map(({ source }) => source))]
  return (
    <ConsoleLayout title={t.console.nav.french}>
      <PageHeader title={t.console.nav.french} lead={words.lead(missing)}>
        <a className="button button--quiet" href="/admin/menu/french">
          {words.toMenu}
        </a>
      </PageHeader>
      <Filters search={words.search} filters={filters} updates="list" />
      <div id="list" className="stack">
        {sources.length === 0 ? (
          <EmptyState {...noMatch} />
        ) : (
          <form className="editor stack" method="post" action="/admin/french">
            <input type="hidden" name="returnUrl" value={url} />
            {sources.map((source) => (
              <section key={source} className="card stack translations">
                <h2>{words.sources[source]}</h2>
                {found.rows
                  .filter((phrase) => phrase.source === source)
                  .map(({ key, original, translation }) => (
                    <Field key={key} name={key} label={original}>
                      {(wiring) => (
                        <textarea
                          {...wiring}
                          lang="fr-CA"
                          rows={Math.min(8, Math.ceil(original.length / CHARACTERS_A_ROW))}
                          maxLength={MOST_TRANSLATION_CHARACTERS}
                          defaultValue={translation}
                        />
                      )}
                    </Field>
                  ))}
              </section>
            ))}
            <div className="editor__save">
              <button type="submit" className="button">
                {t.console.save}
              </button>
            </div>
          </form>
        )}
        <Pager {...found} />
      </div>
    </ConsoleLayout>
  )
}
