import { type ComponentProps, createContext, type ReactElement, type ReactNode, use } from 'react'

export interface FormAttempt {
  /** What its fields start with, by their names. */
  typed?: Partial<Record<string, string | null>>
  /** By the id of each field. */
  errors?: Record<string, string>
}

/** The fields inside take their values and errors from it, unless they are given their own. */
export const Attempt = createContext<FormAttempt>({})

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
export function Field({ children, ...field }: FieldProps): ReactElement {
  const { frame, wiring } = useParts(field)
  return frame(children(wiring))
}

/** A browser's own email field refuses addresses that we take, such as josé@example.com. This has its keyboard. */
const EMAIL_FIELD = {
  type: 'text',
  inputMode: 'email',
  autoCapitalize: 'none',
  autoCorrect: 'off',
  spellCheck: false,
} as const

export function TextField(props: Labelled & ComponentProps<'input'>): ReactElement {
  const { frame, wiring, typed, rest } = useParts(props)
  return frame(
    <input {...wiring} type="text" defaultValue={typed} {...rest} {...(props.type === 'email' && EMAIL_FIELD)} />,
  )
}

export function TextAreaField(props: Labelled & ComponentProps<'textarea'>): ReactElement {
  const { frame, wiring, typed, rest } = useParts(props)
  return frame(<textarea {...wiring} defaultValue={typed} {...rest} />)
}

export type Choice = [value: string, label: string]
export type Choices = Choice[]

type SelectProps = Labelled & { choices?: Choices } & ComponentProps<'select'>

/** `children` follow the choices, for groups and for options that need more than a label. */
export function SelectField({ choices = [], children, ...props }: SelectProps): ReactElement {
  const { frame, wiring, typed, rest } = useParts(props)
  return frame(
    <select {...wiring} defaultValue={typed} {...rest}>
      <Options choices={choices} />
      {children}
    </select>,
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
export function Checkbox(props: Labelled & ComponentProps<'input'>): ReactElement {
  const { wiring, rest, notes } = useParts(props)
  return (
    <div className="check">
      <input type="checkbox" {...wiring} {...rest} />
      <label htmlFor={wiring.id}>{props.label}</label>
      {notes}
    </div>
  )
}

/** What every kind of field is made of. `rest` is for its control. */
function useParts<Props extends Labelled>({ name, id = name, label, hint, error: ownError, ...rest }: Props) {
  const { typed, errors } = use(Attempt)
  const error = ownError ?? errors?.[id]
  const describedBy = [hint && `${id}-hint`, error && `${id}-error`].filter(Boolean).join(' ') || undefined
  const wiring: Wiring = { id, name, 'aria-invalid': error ? true : undefined, 'aria-describedby': describedBy }
  const notes = (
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
  const frame = (control: ReactNode): ReactElement => (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {control}
      {notes}
    </div>
  )
  return { frame, wiring, notes, rest, typed: typed?.[name] ?? undefined }
}
