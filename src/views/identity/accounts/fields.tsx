import type { ComponentProps, ReactElement } from 'react'
import { usePage } from '#views/context'
import { explain, type Problem } from '#views/messages/index'
import { usePersonalPage } from '#views/personal-page'
import { Field, SelectField, TextField } from '#views/ui/field'
import { Icon } from '#views/ui/icon'

type FieldProps = Partial<ComponentProps<typeof TextField>>

/** The field that each problem is about. Any other is about the form as a whole. */
const FIELDS: Partial<Record<Problem['code'], string>> = {
  USERNAME_REQUIRED: 'username',
  PASSWORD_REQUIRED: 'password',
  WRONG_PASSWORD: 'currentPassword',
  PASSWORD_MISSING: 'newPassword',
  PASSWORD_UNFIT: 'newPassword',
  PASSWORD_REUSED: 'newPassword',
  EMAIL_REQUIRED: 'emailAddress',
  INVALID_EMAIL: 'emailAddress',
  EMAIL_UNAVAILABLE: 'emailAddress',
  INVALID_PHONE: 'phoneNumber',
  PHONE_NOT_SUPPORTED: 'phoneNumber',
}

/** Sorts problems into what `ErrorSummary` and the fields take. */
export function useProblems(...problems: (Problem | undefined)[]): {
  errors: Record<string, string>
  message?: string
} {
  const { t } = usePage()
  const { message, ...errors } = Object.fromEntries(
    problems.flatMap((problem) => (problem ? [[FIELDS[problem.code] ?? 'message', explain(t, problem)]] : [])),
  )
  return { errors, message }
}

/** Browsers refuse passkeys on a bare IP address. */
export function useCanHavePasskeys(): boolean {
  return !/^([\d.]+|\[.*\])$/.test(new URL(usePage().publicUrl).hostname)
}

export function EmailField(props: FieldProps): ReactElement {
  const field = { name: 'emailAddress', label: usePage().t.accountFields.email, autoComplete: 'username' }
  return <TextField {...field} type="email" maxLength={254} required {...props} />
}

export function NameFields({ isLastNameOptional }: { isLastNameOptional: boolean }): ReactElement {
  const words = usePage().t.accountFields
  return (
    <div className="field-row">
      <TextField name="firstName" label={words.firstName} autoComplete="given-name" maxLength={60} required />
      <TextField
        name="lastName"
        label={isLastNameOptional ? words.lastNameOptional : words.lastName}
        autoComplete="family-name"
        maxLength={60}
        required={!isLastNameOptional}
      />
    </div>
  )
}

/** What was typed is never sent back. `isNew` states the rule, and lets a password manager suggest one. */
export function PasswordField({ name = 'password', label, isNew }: FieldProps & { isNew?: boolean }): ReactElement {
  const words = usePage().t.accountFields
  return (
    <Field name={name} label={label ?? words.password} hint={isNew ? words.passwordRule : undefined}>
      {(wiring) => (
        <div className="password">
          <input type="password" autoComplete={isNew ? 'new-password' : 'current-password'} required {...wiring} />
          <button type="button" className="link needs-script" aria-pressed="false" data-reveals={name}>
            {words.show}
          </button>
        </div>
      )}
    </Field>
  )
}

/** Tells a password manager whose password this is. */
export function KnownUsername(): ReactElement {
  return <input type="email" autoComplete="username" value={usePersonalPage().member?.email} readOnly hidden />
}

export function CodeField(props: FieldProps): ReactElement {
  return (
    <TextField
      name="code"
      label={usePage().t.accountFields.code}
      className="code-input"
      inputMode="numeric"
      autoComplete="one-time-code"
      autoCapitalize="off"
      spellCheck={false}
      maxLength={20}
      required
      {...props}
    />
  )
}

/** A script asks the device for a passkey, puts its answer in `credential` and sends the form that this is in. */
export function PasskeyButton({ verb, label }: { verb: 'create' | 'get'; label: string }): ReactElement {
  const size = verb === 'create' ? ' button--small' : ''
  return (
    <>
      <input type="hidden" name="credential" />
      <button type="button" className={`button button--quiet needs-script${size}`} data-passkey={verb}>
        <Icon name="key" />
        {label}
      </button>
      <p className="field__error" role="alert" data-passkey-failed hidden>
        {usePage().t.accountFields.passkeyFailed}
      </p>
    </>
  )
}

export function CountryField({ hint }: { hint?: string }): ReactElement {
  const words = usePage().t.join
  const choices = Object.entries(words.countries)
  return <SelectField name="country" label={words.country} hint={hint} choices={choices} autoComplete="country" />
}
