import type { ReactElement } from 'react'
import { MEMBER_HOME } from '#model/member'
import { usePage } from '#views/context'
import type { Problem } from '#views/messages/index'
import { ButtonLink, TextLink } from '#views/ui/button'
import { Form } from '#views/ui/form'
import type { IconName } from '#views/ui/icon'
import { PasswordField, useProblems } from './fields.js'
import { TaskPage } from './frames.js'

const OUTCOMES = {
  resetSent: { icon: 'mail', href: '/account/signin' },
  resetExpired: { icon: 'clock', href: '/account/forgot-password' },
  resetDone: { icon: 'check', href: '/account/signin' },
  emailConfirmed: { icon: 'check', href: MEMBER_HOME },
  confirmationExpired: { icon: 'clock', href: MEMBER_HOME },
} satisfies Record<string, { icon: IconName; href: string }>

/** What came of something, and the next step. */
export function OutcomePage({ name }: { name: keyof typeof OUTCOMES }): ReactElement {
  const { title, text, action } = usePage().t.outcomes[name]
  const { icon, href } = OUTCOMES[name]
  return (
    <TaskPage icon={icon} title={title} lead={text}>
      <ButtonLink href={href} label={action} />
    </TaskPage>
  )
}

export function PartialSuccessPage({
  message,
}: {
  message: 'card-information-error' | 'card-state-error'
}): ReactElement {
  const words = usePage().t.join.partialSuccess
  return (
    <TaskPage icon="card" title={words.title} lead={words[message]}>
      <ButtonLink href="/account/cards" label={words.toCards} />
      <TextLink href={MEMBER_HOME} label={words.later} />
    </TaskPage>
  )
}

export function SignOutPage(): ReactElement {
  const { title, text, action } = usePage().t.outcomes.signOut
  return (
    <TaskPage icon="person" title={title} lead={text}>
      <Form className="stack" submit={action} />
    </TaskPage>
  )
}

export function ConfirmEmailPage({ email, problem }: { email: string; problem?: Problem }): ReactElement {
  const words = usePage().t.confirmEmail
  return (
    <TaskPage icon="mail" title={words.title} lead={words.question(email)}>
      <Form className="stack" {...useProblems(problem)} submit={words.confirm} noValidate>
        <input type="email" autoComplete="username" value={email} readOnly hidden />
        <PasswordField />
      </Form>
      <p className="fine-print">{words.notYours}</p>
      <TextLink href="/account/forgot-password" label={words.reset} />
    </TaskPage>
  )
}
