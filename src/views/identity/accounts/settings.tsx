import type { ReactElement } from 'react'
import { type Factors, MFA_PATH } from '#model/account'
import type { Member } from '#model/member'
import { usePage } from '#views/context'
import { AccountLayout } from '#views/layouts/account'
import type { Messages, Problem } from '#views/messages/index'
import { usePersonalPage } from '#views/personal-page'
import { ButtonLink } from '#views/ui/button'
import { Form, MemberForm } from '#views/ui/form'
import { type LinkRow, LinkRows } from '#views/ui/link-rows'
import { EmailField, KnownUsername, PasswordField, useProblems } from './fields.js'
import { Subpage } from './frames.js'

export function buildEmailRow(t: Messages, { email, emailConfirmed }: Member): LinkRow {
  const tag = emailConfirmed ? undefined : t.personal.unconfirmed
  return { href: '/account/settings/edit-email', icon: 'mail', title: t.accountFields.email, text: email, tag }
}

/** `factors` is null while two-step sign-in is turned off. */
export function SettingsPage({ member, factors }: { member: Member; factors: Factors | null }): ReactElement {
  const { t } = usePage()
  const words = t.accountSettings
  const security: LinkRow[] = [
    buildEmailRow(t, member),
    { href: '/account/settings/password', icon: 'lock', title: t.accountFields.password, text: words.password.text },
    { href: '/account/settings/sessions', icon: 'phone', title: words.sessions.title, text: words.sessions.text },
  ]
  if (factors) {
    const tag = factors.isEnrolled ? t.mfa.on : t.mfa.off
    security.push({ href: MFA_PATH, icon: 'shield', title: t.mfa.title, text: t.mfa.text, tag })
  }
  const choices: LinkRow[] = [
    { href: '/account/settings/communication-preferences', icon: 'sliders', ...words.communication },
    { href: '/account/settings/privacy', icon: 'eye', ...words.privacy },
  ]
  return (
    <AccountLayout title={words.title}>
      <h1>{words.title}</h1>
      <section className="stack subpage">
        <h2 className="eyebrow">{words.security}</h2>
        <LinkRows rows={security} />
      </section>
      <section className="stack subpage">
        <h2 className="eyebrow">{words.choices}</h2>
        <LinkRows rows={choices} />
      </section>
      <div className="actions">
        <ButtonLink href="/account/signout" label={t.accountNav.signOut} look="quiet" />
      </div>
    </AccountLayout>
  )
}

export function ChangePasswordPage({ problem }: { problem?: Problem }): ReactElement {
  const { t } = usePage()
  const words = t.accountSettings.password
  return (
    <Subpage title={words.title} lead={words.lead}>
      <Form {...useProblems(problem)} submit={words.title} noValidate>
        <KnownUsername />
        <PasswordField name="currentPassword" label={words.current} />
        <PasswordField name="newPassword" label={t.accountFields.newPassword} isNew />
      </Form>
    </Subpage>
  )
}

export function EditEmailPage({ email, problem }: { email?: string; problem?: Problem }): ReactElement {
  const { t, member } = usePersonalPage()
  const words = t.accountSettings.email
  return (
    <Subpage title={words.title} lead={words.lead(member?.email ?? '')}>
      <MemberForm {...useProblems(problem)} submit={words.submit} noValidate>
        <EmailField label={words.label} autoComplete="email" defaultValue={email} />
      </MemberForm>
    </Subpage>
  )
}
