import type { ReactElement } from 'react'
import type { MenuText } from '#client/shared/catalogue'
import type { TranslatedLocale } from '#client/shared/locale'
import { EmptyState } from '#client/ui/empty-state'
import { usePage } from '../../context.js'
import { ConsoleLayout } from '../../layouts/console.js'
import { LongText, Text } from '../editor/controls.js'
import { DraftForm } from '../editor/draft-form.js'

interface Props {
  locale: TranslatedLocale
  texts: (MenuText & { field: string })[]
  header: ReactElement
  pager?: ReactElement
}

/** A description stays under its product's name, and an option under its group's. */
const headingOf = ({ kind }: MenuText) => (kind === 'description' ? 'product' : kind === 'option' ? 'group' : kind)

export function TranslationsPage({ locale, texts, header, pager }: Props): ReactElement {
  const words = usePage().t.menuConsole.french
  const headings = [...new Set(texts.map(headingOf))]
  return (
    <ConsoleLayout title={words.title}>
      {header}
      {texts.length === 0 ? (
        <EmptyState {...words.empty} />
      ) : (
        <DraftForm labels={Object.fromEntries(texts.map(({ field, original }) => [field, original]))}>
          <p className="fine-print">{words.lead}</p>
          {headings.map((heading) => (
            <section key={heading} className="card stack translations">
              <h2>{words.kinds[heading]}</h2>
              {texts
                .filter((text) => headingOf(text) === heading)
                .map(({ field, kind }) =>
                  kind === 'description' ? (
                    <LongText key={field} name={field} lang={locale} rows={2} />
                  ) : (
                    <Text key={field} name={field} lang={locale} maxLength={200} />
                  ),
                )}
            </section>
          ))}
        </DraftForm>
      )}
      {pager}
    </ConsoleLayout>
  )
}
