import { createElement, type ReactElement } from 'react'
import { paths } from '#model/paths'
import { parseTextBlocks } from '#model/text-page'
import { usePage } from '#views/context'
import { SiteLayout } from '#views/layouts/site'
import { EmptyState } from '#views/ui/empty-state'

export function TextPage({ name, text }: { name: 'terms' | 'privacy' | 'help'; text: string }): ReactElement {
  const { t, say, brand } = usePage()
  const title = t.pages[name]
  const call = brand.phone && (
    <p>
      <a href={paths.call(brand.phone)}>{t.pages.call}</a>
    </p>
  )
  return (
    <SiteLayout title={title}>
      {text ? (
        <article className="page page--reading prose">
          <h1>{title}</h1>
          {parseTextBlocks(text).map((block, key) =>
            createElement(block.isHeading ? 'h2' : 'p', { key }, say(block.text)),
          )}
          {call}
        </article>
      ) : (
        <div className="page">
          <EmptyState heading="h1" title={title} text={t.pages.unpublished} art={{ shape: 'teacup', tone: 'tea' }}>
            {call}
          </EmptyState>
        </div>
      )}
    </SiteLayout>
  )
}
