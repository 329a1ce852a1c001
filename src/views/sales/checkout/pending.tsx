import type { ReactElement } from 'react'
import { usePage } from '#views/context'
import { LogoOnlyLayout } from '#views/layouts/focused'
import { EmptyState } from '#views/ui/empty-state'
import { partial } from '#views/ui/partial'

const CHECK_EVERY_SECONDS = 3

export function PaymentPendingPage(): ReactElement {
  const { t, url } = usePage()
  return (
    <LogoOnlyLayout title={t.checkout.pendingTitle} refreshSeconds={CHECK_EVERY_SECONDS}>
      <div id="pending" hx-get={url} hx-trigger={`every ${CHECK_EVERY_SECONDS}s`} {...partial('pending', 'queue last')}>
        <EmptyState
          heading="h1"
          title={t.checkout.pendingTitle}
          text={t.checkout.pendingText}
          art={{ shape: 'mug', tone: 'coffee' }}
        >
          <a className="button button--quiet" href={url}>
            <span className="spinner" />
            {t.checkout.checkNow}
          </a>
        </EmptyState>
      </div>
    </LogoOnlyLayout>
  )
}
