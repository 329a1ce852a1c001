import { type ReactElement, useEffect, useRef, useState } from 'react'
import { Button } from '#views/ui/button'
import { Callout } from '#views/ui/callout'
import { Icon } from '#views/ui/icon'
import { CardFields, type CardForm } from './card-fields.js'
import type { CardCharge } from './stripe-card.js'

interface Props {
  card: CardForm
  /** Before any tip. */
  price: CardCharge
  expiresInSeconds: number
  /** The first is no tip. Each has the total that it makes. */
  tips: { cents: number; label: string; total: string }[]
  words: Record<'tip' | 'plusTip' | 'placeOrder' | 'stale' | 'refresh', string>
}

/** Lives inside the checkout form. In demo mode, without a script, the form posts the same fields itself. */
export function GuestPayment({ card, price, expiresInSeconds, tips, words }: Props): ReactElement {
  const [tipCents, setTipCents] = useState(0)
  const [isStale, setIsStale] = useState(false)
  const tipFields = useRef<HTMLFieldSetElement>(null)

  // A tip may have been chosen before the script arrived.
  useEffect(() => setTipCents(Number(tipFields.current?.querySelector<HTMLInputElement>(':checked')?.value ?? 0)), [])

  useEffect(() => {
    const timer = setTimeout(() => setIsStale(true), expiresInSeconds * 1000)
    return () => clearTimeout(timer)
  }, [expiresInSeconds])

  return (
    <div className="stack">
      {price.amountCents > 0 && (
        <CardFields {...card} charge={{ ...price, amountCents: price.amountCents + tipCents }} />
      )}
      {tips.length > 1 && (
        <fieldset ref={tipFields}>
          <legend>{words.tip}</legend>
          <div className="segments">
            {tips.map(({ cents, label }) => (
              <label key={cents}>
                <input
                  type="radio"
                  name="tip"
                  autoComplete="off"
                  value={cents}
                  defaultChecked={cents === 0}
                  onChange={() => setTipCents(cents)}
                />
                {label}
              </label>
            ))}
          </div>
        </fieldset>
      )}
      {isStale ? (
        <StalePrice words={words} />
      ) : (
        <button type="submit" className="button button--large">
          <span>
            <Icon name="lock" />
            {words.placeOrder}
          </span>
          <span>
            {tips.find((tip) => tip.cents === tipCents)?.total}
            {tips.length > 1 && <span className="without-script"> {words.plusTip}</span>}
          </span>
        </button>
      )}
    </div>
  )
}

export function StalePrice({ words }: { words: Record<'stale' | 'refresh', string> }): ReactElement {
  const refresh = <Button formAction="/menu/cart/guest/checkout" label={words.refresh} size="small" />
  return (
    <Callout tone="problem" icon="clock" action={refresh}>
      {words.stale}
    </Callout>
  )
}
