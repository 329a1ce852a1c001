import type { ReactElement } from 'react'
import type { Staff } from '#model/staff'
import { usePage } from '#views/context'
import { LogoOnlyLayout } from '#views/layouts/focused'
import type { Problem } from '#views/messages/index'
import { TextField } from '#views/ui/field'
import { Form } from '#views/ui/form'
import { QrCode } from '#views/ui/qr-code'

interface SignInProps {
  returnUrl?: string
  email?: string
  problem?: Problem
}

export function StaffSignInPage({ returnUrl, email, problem }: SignInProps): ReactElement {
  const { t, isDemo } = usePage()
  const words = t.console.signIn
  return (
    <LogoOnlyLayout title={words.title}>
      <h1>{words.title}</h1>
      <Form action="/admin/signin" typed={{ email }} problem={problem} submit={words.submit}>
        {returnUrl && <input type="hidden" name="returnUrl" value={returnUrl} />}
        <TextField name="email" type="email" label={words.email} autoComplete="username" required />
        <TextField name="password" type="password" label={words.password} autoComplete="current-password" required />
      </Form>
      {isDemo && <p className="fine-print">{words.demoHint}</p>}
    </LogoOnlyLayout>
  )
}

interface StaffCodeProps {
  enrolment?: { secret: string; drawing: string }
  problem?: Problem
}

export function StaffCodePage({ enrolment, problem }: StaffCodeProps): ReactElement {
  const { t } = usePage()
  const words = t.staff.code
  const title = enrolment ? words.enrolTitle : words.title
  return (
    <LogoOnlyLayout title={title}>
      <h1>{title}</h1>
      <Form problem={problem} submit={words.submit}>
        {enrolment && (
          <>
            <p>{words.scan}</p>
            <QrCode drawing={enrolment.drawing} label={words.qrLabel} />
            <p className="fine-print">
              {words.orType} <code>{enrolment.secret}</code>
            </p>
          </>
        )}
        <TextField
          name="code"
          label={words.label}
          inputMode="numeric"
          autoComplete="one-time-code"
          maxLength={10}
          required
        />
      </Form>
      {!enrolment && <p className="fine-print">{words.lost}</p>}
    </LogoOnlyLayout>
  )
}

export function NewPasswordField(): ReactElement {
  const { newPassword: label, passwordHint: hint } = usePage().t.staff
  return <TextField name="password" type="password" label={label} hint={hint} autoComplete="new-password" required />
}

export function InvitationPage({ staff, problem }: { staff: Staff; problem?: Problem }): ReactElement {
  const { t } = usePage()
  const words = t.staff.invitation
  const { signIn, roles } = t.console
  return (
    <LogoOnlyLayout title={words.title}>
      <h1>{words.title}</h1>
      <Form typed={{ email: staff.email }} problem={problem} problemAt="password" submit={words.submit}>
        <TextField name="email" label={signIn.email} hint={roles[staff.role]} autoComplete="username" readOnly />
        <NewPasswordField />
      </Form>
    </LogoOnlyLayout>
  )
}
