import type { ReactElement } from 'react'
import type { Staff } from '#model/staff'
import { usePage } from '#views/context'
import { LogoOnlyLayout } from '#views/layouts/focused'
import { explain, type Problem } from '#views/messages/index'
import { Button } from '#views/ui/button'
import { ErrorSummary } from '#views/ui/error-summary'
import { TextField } from '#views/ui/field'
import { QrCode } from '#views/ui/qr-code'

export function StaffSignInPage({
  returnUrl,
  email,
  problem,
}: {
  returnUrl?: string
  email?: string
  problem?: Problem
}): ReactElement {
  const { t, isDemo } = usePage()
  const words = t.console.signIn
  return (
    <LogoOnlyLayout title={words.title}>
      <h1>{words.title}</h1>
      <ErrorSummary problem={problem} />
      <form className="card stack" method="post" action="/admin/signin">
        {returnUrl && <input type="hidden" name="returnUrl" value={returnUrl} />}
        <TextField
          name="email"
          type="email"
          label={words.email}
          defaultValue={email}
          autoComplete="username"
          required
        />
        <TextField name="password" type="password" label={words.password} autoComplete="current-password" required />
        <Button label={words.submit} />
      </form>
      {isDemo && <p className="fine-print">{words.demoHint}</p>}
    </LogoOnlyLayout>
  )
}

export function StaffCodePage({
  enrolment,
  problem,
}: {
  enrolment?: { secret: string; drawing: string }
  problem?: Problem
}): ReactElement {
  const { t } = usePage()
  const words = t.staff.code
  const title = enrolment ? words.enrolTitle : words.title
  return (
    <LogoOnlyLayout title={title}>
      <h1>{title}</h1>
      <ErrorSummary problem={problem} />
      <form className="card stack" method="post">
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
        <Button label={words.submit} />
      </form>
      {!enrolment && <p className="fine-print">{words.lost}</p>}
    </LogoOnlyLayout>
  )
}

export function InvitationPage({ staff, problem }: { staff: Staff; problem?: Problem }): ReactElement {
  const { t } = usePage()
  const words = t.staff.invitation
  const error = problem && explain(t, problem)
  return (
    <LogoOnlyLayout title={words.title}>
      <h1>{words.title}</h1>
      <ErrorSummary errors={error ? { password: error } : {}} />
      <form className="card stack" method="post">
        <TextField
          name="email"
          label={t.console.signIn.email}
          defaultValue={staff.email}
          hint={t.console.roles[staff.role]}
          autoComplete="username"
          readOnly
        />
        <TextField
          name="password"
          type="password"
          label={t.staff.newPassword}
          hint={t.staff.passwordHint}
          error={error}
          autoComplete="new-password"
          required
        />
        <Button label={words.submit} />
      </form>
    </LogoOnlyLayout>
  )
}
