import type { ReactElement } from 'react'
import { usePage } from '#views/context'
import { EmptyState } from '#views/ui/empty-state'
import { LogoOnlyLayout } from './focused.js'

export function LeavingPage({ url }: { url: string }): ReactElement {
  const words = usePage().t.pages.leaving
  return (
    <LogoOnlyLayout title={words.title}>
      <EmptyState heading="h1" title={words.title} text={words.text(new URL(url).host)}>
        <a className="button button--quiet" href={url}>
          <span className="spinner" />
          {words.onward}
        </a>
      </EmptyState>
    </LogoOnlyLayout>
  )
}
