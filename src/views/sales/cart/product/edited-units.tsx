import type { ReactElement } from 'react'
import type { LineEdit } from '#model/cart'
import { usePage } from '#views/context'
import { Callout } from '#views/ui/callout'

/** Says which of the cart's items saving will change, and asks where there is a choice. */
export function EditedUnits({ edit: { line, quantity } }: { edit: LineEdit }): ReactElement {
  const { t, say } = usePage()
  const words = t.product
  const choices = { 1: words.oneOf(line.quantity), [line.quantity]: words.allOf(line.quantity) }
  return (
    <>
      <input type="hidden" name="editing" value={line.key} />
      {line.problem && <Callout icon="info">{words.replaces(t.order.quantity(quantity, say(line.name)))}</Callout>}
      {line.problem || line.quantity === 1 ? (
        <input type="hidden" name="quantity" value={quantity} />
      ) : (
        <fieldset>
          <legend>{words.unitsToChange}</legend>
          <div className="segments">
            {Object.entries(choices).map(([units, label]) => (
              <label key={units}>
                <input
                  type="radio"
                  id={`units-${units}`}
                  name="quantity"
                  value={units}
                  defaultChecked={Number(units) === quantity}
                />
                {label}
              </label>
            ))}
          </div>
        </fieldset>
      )}
    </>
  )
}
