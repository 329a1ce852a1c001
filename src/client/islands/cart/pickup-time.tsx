import { type ReactElement, useEffect, useRef } from 'react'
import type { CartTimes } from '#model/cart-state'
import { Button } from '#views/ui/button'
import { SelectField } from '#views/ui/field'
import { useSignal } from '../use-signal.js'
import { CartForm } from './cart-form.js'
import { changesUnderWay } from './state.js'

export const PICKUP_TIME_FORM = 'pickup-time'

interface Props {
  times: CartTimes
  words: Record<'pickupTime' | 'setTime', string>
}

export function PickupTime({ times: { options, chosen, problem }, words }: Props): ReactElement {
  const select = useRef<HTMLSelectElement>(null)
  const isChanging = useSignal(changesUnderWay, 0) > 0

  // A time may have been chosen before the script arrived.
  useEffect(() => {
    if (select.current?.selectedOptions[0]?.defaultSelected === false) select.current.form?.requestSubmit()
  }, [])

  // Once every change has been answered, or has failed, the list shows the time that the cart really has.
  useEffect(() => {
    if (select.current && !isChanging && changesUnderWay.value === 0) select.current.value = chosen
  })

  return (
    <CartForm id={PICKUP_TIME_FORM} action="fulfillment" className="stack">
      <SelectField
        name="scheduledFor"
        label={words.pickupTime}
        error={problem ?? undefined}
        ref={select}
        defaultValue={chosen}
        onChange={(event) => event.currentTarget.form?.requestSubmit()}
      >
        {options.map(({ value, label, isAvailable }) => (
          <option key={value} value={value} disabled={!isAvailable}>
            {label}
          </option>
        ))}
      </SelectField>
      <Button label={words.setTime} look="quiet" size="small" className="until-hydrated" />
    </CartForm>
  )
}
