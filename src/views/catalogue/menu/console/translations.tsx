import type { ReactElement } from 'react'
import type { MenuText } from '#model/catalogue'
import type { TranslatedLocale } from '#model/locale'
import { usePage } from '#views/context'
import { ConsoleLayout } from '#views/layouts/console'
import { LongText, Text } from '#views/ui/editor/controls'
import { DraftForm } from '#views/ui/editor/draft-form'
import { EmptyState } from '#views/ui/empty-state'

interface Props {
  locale: TranslatedLocale
  texts: (MenuText & { field: string })[]
  header: ReactElement
  pager?: ReactElement
}

/** A description stays under its product's name, and an option under its group's. */
const chooseHeading = ({ kind }: MenuText) => (kind === 'description' ? 'product' : kind === 'option' ? 'group' : kind)

export function TranslationsPage({ locale, texts, header, pager }: Props): ReactElement {
  const words = usePage().t.menuConsole.french
  const headings = [...new Set(texts.map(chooseHeading))]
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
                .filter((text) => chooseHeading(text) === heading)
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
