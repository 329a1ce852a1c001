import type { ReactElement } from 'react'
import { usePage } from '#views/context'
import type { Problem } from '#views/messages/index'
import { TextLink } from '#views/ui/button'
import { Form } from '#views/ui/form'
import { EmailField, PasswordField, useProblems } from './fields.js'
import { TaskPage } from './frames.js'

export function ForgotPasswordPage({ email, problem }: { email?: string; problem?: Problem }): ReactElement {
  const words = usePage().t.recovery
  return (
    <TaskPage icon="key" title={words.title} lead={words.lead}>
      <Form className="stack" {...useProblems(problem)} submit={words.submit} noValidate>
        <EmailField defaultValue={email} />
      </Form>
      <TextLink href="/account/signin" label={words.back} />
    </TaskPage>
  )
}

export function ResetPasswordPage({ problem }: { problem?: Problem }): ReactElement {
  const { t } = usePage()
  const words = t.recovery
  return (
    <TaskPage icon="lock" title={words.resetTitle} lead={words.resetLead}>
      <Form
        className="stack"
        {...useProblems(problem)}
        failureTitle={words.resetFailed}
        submit={words.reset}
        noValidate
      >
        <PasswordField name="newPassword" label={t.accountFields.newPassword} isNew />
      </Form>
    </TaskPage>
  )
}
