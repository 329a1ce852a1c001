import type { ReactElement } from 'react'
import { usePage } from '#views/context'
import type { Problem } from '#views/messages/index'
import { Button, TextLink } from '#views/ui/button'
import { ErrorSummary } from '#views/ui/error-summary'
import { EmailField, PasswordField, useProblems } from './fields.js'
import { TaskPage } from './frames.js'

export function ForgotPasswordPage({ email, problem }: { email?: string; problem?: Problem }): ReactElement {
  const words = usePage().t.recovery
  const problems = useProblems(problem)
  return (
    <TaskPage icon="key" title={words.title} lead={words.lead}>
      <form className="stack" method="post" noValidate>
        <ErrorSummary {...problems} />
        <EmailField defaultValue={email} error={problems.errors.emailAddress} />
        <Button label={words.submit} />
      </form>
      <TextLink href="/account/signin" label={words.back} />
    </TaskPage>
  )
}

export function ResetPasswordPage({ problem }: { problem?: Problem }): ReactElement {
  const { t } = usePage()
  const words = t.recovery
  const problems = useProblems(problem)
  return (
    <TaskPage icon="lock" title={words.resetTitle} lead={words.resetLead}>
      <form className="stack" method="post" noValidate>
        <ErrorSummary title={words.resetFailed} {...problems} />
        <PasswordField
          name="newPassword"
          label={t.accountFields.newPassword}
          error={problems.errors.newPassword}
          isNew
        />
        <Button label={words.reset} />
      </form>
    </TaskPage>
  )
}
