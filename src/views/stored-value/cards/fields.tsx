import type { ReactElement } from 'react'
import { ADD_PAYMENT } from '#model/checkout'
import type { Currency } from '#model/money'
import type { PaymentMethod } from '#model/payment-method'
import { usePage } from '#views/context'
import { money } from '#views/format'
import { Field } from '#views/ui/field'
import { type Choice, methodChoice } from './labels.js'

interface AmountProps {
  name: string
  legend: string
  options: number[]
  chosen: number
  currency: Currency
}

export function AmountTiles({ name, legend, options, chosen, currency }: AmountProps): ReactElement {
  const page = usePage()
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div className="amounts">
        {options.map((cents) => (
          <label key={cents} className="option">
            <input type="radio" name={name} value={cents} defaultChecked={cents === chosen} />
            <strong>{money(page, cents, currency).replace(/[.,]00\b/, '')}</strong>
          </label>
        ))}
      </div>
    </fieldset>
  )
}

interface SelectProps {
  id?: string
  name: string
  label: string
  chosen?: string
}

export function Select({ choices, chosen, ...field }: SelectProps & { choices: Choice[] }): ReactElement {
  return (
    <Field {...field}>
      {(wiring) => (
        <select {...wiring} defaultValue={chosen}>
          {choices.map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Field>
  )
}

/** The saved methods, then the way to add another. */
export function MethodSelect({ methods, ...select }: SelectProps & { methods: PaymentMethod[] }): ReactElement {
  const page = usePage()
  const add = { value: ADD_PAYMENT, label: page.t.cards.addMethod }
  return <Select {...select} choices={[...methods.map((method) => methodChoice(page, method)), add]} />
}
