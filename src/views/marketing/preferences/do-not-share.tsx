import type { ReactElement } from 'react'
import { BrowseLink } from '#views/catalogue/menu/tabs'
import { usePage } from '#views/context'
import { SiteLayout } from '#views/layouts/site'
import { PublicFrame } from '#views/operations/privacy/frame'
import { Button, ButtonLink } from '#views/ui/button'
import { EmptyState } from '#views/ui/empty-state'
import { ErrorSummary } from '#views/ui/error-summary'
import { TextField } from '#views/ui/field'

/** `inApp` is the mobile app's view, which has no cookies to ask about. */
export function DoNotSharePage({ inApp, mistyped }: { inApp: boolean; mistyped?: string }): ReactElement {
  const { t } = usePage()
  const words = t.privacy.doNotShare
  const error = mistyped === undefined ? undefined : t.checkout.contactErrors.email
  return (
    <PublicFrame title={words.title}>
      <p>{words.lead}</p>
      <ErrorSummary errors={error ? { email: error } : {}} />
      <form className="card stack" method="post">
        <TextField
          name="email"
          type="email"
          label={words.email}
          error={error}
          defaultValue={mistyped}
          autoComplete="email"
          required
        />
        <div className="actions">
          <Button label={words.submit} />
          {!inApp && <ButtonLink href="/cookie-preferences" label={t.privacy.cookies.title} look="quiet" />}
        </div>
      </form>
    </PublicFrame>
  )
}

export function DoNotShareConfirmationPage(): ReactElement {
  const words = usePage().t.privacy.doNotShare
  return (
    <SiteLayout title={words.doneTitle} isPrivate>
      <div className="page">
        <EmptyState heading="h1" title={words.doneTitle} text={words.doneText}>
          <BrowseLink />
        </EmptyState>
      </div>
    </SiteLayout>
  )
}
