import type { ReactElement } from 'react'
import { usePage } from '#views/context'
import { Button } from '../button.js'
import { Field } from '../field.js'

interface Props {
  name: string
  label: string
  hint?: string
  value: string
}

/** A key or an address that is meant to be pasted somewhere else. */
export function CopyField({ value, ...field }: Props): ReactElement {
  const words = usePage().t.console
  return (
    <Field {...field}>
      {(wiring) => (
        <div className="spread copy-field">
          <input type="text" {...wiring} defaultValue={value} readOnly />
          <Button
            type="button"
            data-copy={value}
            data-done={words.copied}
            aria-live="polite"
            label={words.copy}
            look="quiet"
            size="small"
            className="needs-script"
          />
        </div>
      )}
    </Field>
  )
}
