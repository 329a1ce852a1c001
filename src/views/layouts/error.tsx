import type { ReactElement } from 'react'
import { usePage } from '#views/context'
import { explain, type Problem } from '#views/messages/index'
import { ButtonLink } from '#views/ui/button'
import { EmptyState } from '#views/ui/empty-state'
import { SiteLayout } from './site.js'

export function ErrorPage({
  status,
  problem,
  requestId,
}: {
  status: number
  problem: Problem
  requestId: string
}): ReactElement {
  const { t, url } = usePage()
  const words = t.pages.errors
  const title = status === 404 ? words.missing : status >= 500 ? words.broken : words.refused
  const isConsole = url.startsWith('/admin/')
  return (
    <SiteLayout title={title} isPrivate>
      <div className="page">
        <EmptyState
          heading="h1"
          title={title}
          text={explain(t, problem)}
          art={{ shape: status === 404 ? 'donut' : 'mug', tone: 'mocha' }}
        >
          <ButtonLink href={isConsole ? '/admin' : '/menu'} label={isConsole ? t.board.backToConsole : words.toMenu} />
          <ButtonLink href="/" label={words.toHome} look="quiet" />
        </EmptyState>
        {status >= 500 && <p className="fine-print centered">{words.reference(requestId)}</p>}
      </div>
    </SiteLayout>
  )
}
