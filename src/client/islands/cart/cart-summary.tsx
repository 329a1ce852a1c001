import type { ReactElement } from 'react'
import type { CartState } from '#model/cart-state'
import { TextLink } from '#views/ui/button'
import { Callout } from '#views/ui/callout'
import { IconHeading } from '#views/ui/icon-heading'
import { Totals } from '#views/ui/totals'
import { useSignal } from '../use-signal.js'
import { CartForm, followOnceSaved } from './cart-form.js'
import { PICKUP_TIME_FORM, PickupTime } from './pickup-time.js'
import { cartSignal, changesUnderWay } from './state.js'

const CHOOSE_STORE = '/menu/store-locator?cart=1'

type Words = Record<'pickup' | 'noStore' | 'change' | 'chooseStore' | 'checkout' | 'pickupTime' | 'setTime', string>

export function CartSummary({ initial, words }: { initial: CartState; words: Words }): ReactElement | null {
  const { lines, store, choices, times, totals, note } = useSignal(cartSignal, initial)
  const isChanging = useSignal(changesUnderWay, 0) > 0
  if (lines.length === 0) return null

  return (
    <div className="stack">
      <section className="card stack" aria-label={words.pickup}>
        <IconHeading icon="store" title={store?.name ?? words.pickup} text={store?.address ?? words.noStore}>
          {store && <TextLink href={CHOOSE_STORE} label={words.change} />}
        </IconHeading>
        {store?.problem && <Callout tone="problem">{store.problem}</Callout>}
        {choices.map(({ name, label, options }) => (
          <CartForm key={name} action="fulfillment">
            <fieldset className="segments" aria-label={label}>
              {options.map((option) => (
                <button
                  key={option.value}
                  type="submit"
                  name={name}
                  value={option.value}
                  aria-pressed={option.isChosen}
                >
                  {option.label}
                </button>
              ))}
            </fieldset>
          </CartForm>
        ))}
        {times && <PickupTime times={times} words={words} />}
      </section>
      <div className="card stack" aria-live="polite" aria-busy={isChanging}>
        <Totals rows={totals} />
        {note && <p className="fine-print">{note}</p>}
      </div>
      <div className="action-bar">
        <a
          className="button button--large with-saved-time"
          href={store ? '/menu/cart/checkout' : CHOOSE_STORE}
          onClick={followOnceSaved}
        >
          <span>{store ? words.checkout : words.chooseStore}</span>
          <span>{totals.at(-1)?.amount}</span>
        </a>
        {times && (
          <button
            type="submit"
            className="button button--large with-unsaved-time"
            form={PICKUP_TIME_FORM}
            name="thenCheckout"
            value="1"
          >
            <span>{words.checkout}</span>
            <span>{totals.at(-1)?.amount}</span>
          </button>
        )}
      </div>
    </div>
  )
}
