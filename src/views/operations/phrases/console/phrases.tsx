import type { ReactElement } from 'react'
import type { Paged } from '#model/paged'
import type { Phrase } from '#model/phrase'
import { usePage } from '#views/context'
import { ConsolePage } from '#views/layouts/console'
import { ButtonLink } from '#views/ui/button'
import { Filters } from '#views/ui/console/filters'
import { Pager } from '#views/ui/console/pager'
import { LongText } from '#views/ui/editor/controls'
import { DraftForm } from '#views/ui/editor/draft-form'
import { EmptyState } from '#views/ui/empty-state'

const CHARACTERS_A_ROW = 36

export function PhrasesPage({ found, missing }: { found: Paged<Phrase>; missing: number }): ReactElement {
  const { t } = usePage()
  const words = t.phrases
  const filters = [
    { name: 'source', label: words.source, choices: words.sources },
    { name: 'state', label: words.state, choices: words.states },
  ]
  const sources = [...new Set(found.rows.map(({ source }) => source))]
  return (
    <ConsolePage
      title={t.console.nav.french}
      lead={words.lead(missing)}
      actions={<ButtonLink href="/admin/menu/french" label={words.toMenu} look="quiet" />}
    >
      <Filters search={words.search} filters={filters} updates="list" />
      <div id="list" className="stack">
        {sources.length === 0 ? (
          <EmptyState {...t.console.lists.noMatch} />
        ) : (
          <DraftForm labels={Object.fromEntries(found.rows.map(({ key, original }) => [key, original]))}>
            {sources.map((source) => (
              <section key={source} className="card stack translations">
                <h2>{words.sources[source]}</h2>
                {found.rows
                  .filter((phrase) => phrase.source === source)
                  .map(({ key, original }) => (
                    <LongText
                      key={key}
                      name={key}
                      lang="fr-CA"
                      rows={Math.min(8, Math.ceil(original.length / CHARACTERS_A_ROW))}
                    />
                  ))}
              </section>
            ))}
          </DraftForm>
        )}
        <Pager {...found} />
      </div>
    </ConsolePage>
  )
}
