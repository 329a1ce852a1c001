import { type ComponentProps, createContext, type ReactElement, type ReactNode, use } from 'react'

export interface FormAttempt {
  /** What its fields start with, by their names. */
  typed?: Partial<Record<string, string | null>>
  /** By the id of each field. */
  errors?: Record<string, string>
}

/** The fields inside take their values and errors from it, unless they are given their own. */
export const Attempt = createContext<FormAttempt>({})

const useTyped = (name: string): string | undefined => use(Attempt).typed?.[name] ?? undefined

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

type FieldProps = Labelled & { children(wiring: Wiring): ReactNode }

/** Ties a label, a hint and an error to whatever control `children` makes. */
export function Field({ label, children, ...field }: FieldProps): ReactElement {
  const { wiring, notes } = useWiring(field)
  return (
    <div className="field">
      <label htmlFor={wiring.id}>{label}</label>
      {children(wiring)}
      {notes}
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
  const attributes = {
    type: 'text',
    defaultValue: useTyped(name),
    ...input,
    ...(input.type === 'email' && EMAIL_FIELD),
  }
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
  const attributes = { defaultValue: useTyped(name), ...area }
  return <Field {...{ name, id, label, hint, error }}>{(wiring) => <textarea {...wiring} {...attributes} />}</Field>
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
  const typed = useTyped(name)
  return (
    <Field {...{ name, id, label, hint, error }}>
      {(wiring) => (
        <select {...wiring} defaultValue={typed} {...select}>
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
export function Checkbox({ name, id, label, hint, error, ...input }: Labelled & ComponentProps<'input'>): ReactElement {
  const { wiring, notes } = useWiring({ name, id, hint, error })
  return (
    <div className="check">
      <input type="checkbox" {...wiring} {...input} />
      <label htmlFor={wiring.id}>{label}</label>
      {notes}
    </div>
  )
}

function useWiring({ name, id = name, hint, error }: Omit<Labelled, 'label'>): { wiring: Wiring; notes: ReactNode } {
  const { errors } = use(Attempt)
  error ??= errors?.[id]
  const describedBy = [hint && `${id}-hint`, error && `${id}-error`].filter(Boolean).join(' ')
  return {
    wiring: { id, name, 'aria-invalid': error ? true : undefined, 'aria-describedby': describedBy || undefined },
    notes: (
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
    ),
  }
}
