import type { ReactElement } from 'react'
import { BrowseLink } from '#views/catalogue/menu/tabs'
import { usePage } from '#views/context'
import { SiteLayout } from '#views/layouts/site'
import { PublicFrame } from '#views/operations/privacy/frame'
import { Button, ButtonLink } from '#views/ui/button'
import { EmptyState } from '#views/ui/empty-state'
import { TextField } from '#views/ui/field'
import { Form } from '#views/ui/form'

/** `inApp` is the mobile app's view, which has no cookies to ask about. */
export function DoNotSharePage({ inApp, mistyped }: { inApp: boolean; mistyped?: string }): ReactElement {
  const { t } = usePage()
  const words = t.privacy.doNotShare
  const errors = mistyped === undefined ? undefined : { email: t.checkout.contactErrors.email }
  return (
    <PublicFrame title={words.title}>
      <p>{words.lead}</p>
      <Form typed={{ email: mistyped }} errors={errors}>
        <TextField name="email" type="email" label={words.email} autoComplete="email" required />
        <div className="actions">
          <Button label={words.submit} />
          {!inApp && <ButtonLink href="/cookie-preferences" label={t.privacy.cookies.title} look="quiet" />}
        </div>
      </Form>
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
