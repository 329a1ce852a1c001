import { createElement, type ReactElement } from 'react'
import { paths } from '#client/shared/paths'
import { blocksOf } from '#client/shared/text-page'
import { EmptyState } from '#client/ui/empty-state'
import { usePage } from '../context.js'
import { SiteLayout } from '../layouts/site.js'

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
          {blocksOf(text).map((block, key) => createElement(block.isHeading ? 'h2' : 'p', { key }, say(block.text)))}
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
