import type { ReactElement } from 'react'
import { ADD_PAYMENT } from '#model/checkout'
import type { Currency } from '#model/money'
import type { PaymentMethod } from '#model/payment-method'
import { usePage } from '#views/context'
import { money } from '#views/format'
import { SelectField } from '#views/ui/field'
import { methodChoice } from './labels.js'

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
  methods: PaymentMethod[]
}

/** The saved methods, then the way to add another. */
export function MethodSelect({ methods, chosen, ...field }: SelectProps): ReactElement {
  const page = usePage()
  const saved = methods.map((method) => methodChoice(page, method))
  return <SelectField {...field} choices={[...saved, [ADD_PAYMENT, page.t.cards.addMethod]]} defaultValue={chosen} />
}
