import type { ComponentProps, ReactElement, ReactNode } from 'react'

interface Labelled {
  name: string
  label: ReactNode
  /** Defaults to the name, which is where the error summary links. */
  id?: string
  hint?: ReactNode
  error?: string
}

interface Wiring {
  id: string
  name: string
  'aria-invalid'?: true
  'aria-describedby'?: string
}

/** Ties a label, a hint and an error to whatever control `children` makes. */
export function Field({
  name,
  id = name,
  label,
  hint,
  error,
  children,
}: Labelled & { children(wiring: Wiring): ReactNode }): ReactElement {
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children(wire({ name, id, hint, error }))}
      <Notes id={id} hint={hint} error={error} />
    </div>
  )
}

/** A browser's own email field refuses addresses that we take, such as josé@example.com. This has its keyboard. */
const EMAIL_FIELD = {
  type: 'text',
  inputMode: 'email',
  autoCapitalize: 'none',
  autoCorrect: 'off',
  spellCheck: false,
} as const

export function TextField({
  name,
  id,
  label,
  hint,
  error,
  ...input
}: Labelled & ComponentProps<'input'>): ReactElement {
  const attributes = { type: 'text', ...input, ...(input.type === 'email' && EMAIL_FIELD) }
  return <Field {...{ name, id, label, hint, error }}>{(wiring) => <input {...wiring} {...attributes} />}</Field>
}

export function TextAreaField({
  name,
  id,
  label,
  hint,
  error,
  ...area
}: Labelled & ComponentProps<'textarea'>): ReactElement {
  return <Field {...{ name, id, label, hint, error }}>{(wiring) => <textarea {...wiring} {...area} />}</Field>
}

export type Choice = [value: string, label: string]
export type Choices = Choice[]

/** `children` follow the choices, for groups and for options that need more than a label. */
export function SelectField({
  name,
  id,
  label,
  hint,
  error,
  choices = [],
  children,
  ...select
}: Labelled & { choices?: Choices } & ComponentProps<'select'>): ReactElement {
  return (
    <Field {...{ name, id, label, hint, error }}>
      {(wiring) => (
        <select {...wiring} {...select}>
          <Options choices={choices} />
          {children}
        </select>
      )}
    </Field>
  )
}

export function Options({ choices }: { choices: Choices }): ReactNode {
  return choices.map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ))
}

/** With `role="switch"` it is drawn as one. */
export function Checkbox({
  name,
  id = name,
  label,
  hint,
  error,
  ...input
}: Labelled & ComponentProps<'input'>): ReactElement {
  return (
    <div className="check">
      <input type="checkbox" {...wire({ name, id, hint, error })} {...input} />
      <label htmlFor={id}>{label}</label>
      <Notes id={id} hint={hint} error={error} />
    </div>
  )
}

function wire({ name, id = name, hint, error }: Omit<Labelled, 'label'>): Wiring {
  const describedBy = [hint && `${id}-hint`, error && `${id}-error`].filter(Boolean).join(' ')
  return { id, name, 'aria-invalid': error ? true : undefined, 'aria-describedby': describedBy || undefined }
}

function Notes({ id, hint, error }: Pick<Labelled, 'id' | 'hint' | 'error'>): ReactElement {
  return (
    <>
      {hint && (
        <p className="field__hint" id={`${id}-hint`}>
          {hint}
        </p>
      )}
      {error && (
        <p className="field__error" id={`${id}-error`}>
          {error}
        </p>
      )}
    </>
  )
}
