import type { ReactElement } from 'react'
import type { PaymentProposal } from '#model/checkout'
import type { Quote } from '#model/order'
import { usePage } from '#views/context'
import { money } from '#views/format'
import { Icon } from '#views/ui/icon'

interface Props {
  quote: Quote
  proposal: PaymentProposal
}

export function TipFields({ quote, proposal }: Props): ReactElement {
  const page = usePage()
  const words = page.t.checkout
  const options = [...new Set([...proposal.tipOptions, proposal.tipCents])]
  return (
    <div className="card">
      <fieldset>
        <legend>{words.tip}</legend>
        <div className="segments">
          {options.map((cents) => (
            <label key={cents}>
              <input type="radio" name="tip" value={cents} defaultChecked={cents === proposal.tipCents} />
              {cents ? money(page, cents, quote.pricing.currency) : words.noTip}
            </label>
          ))}
        </div>
      </fieldset>
    </div>
  )
}

/** It says what the bank card will be charged, when that isn't the order's total. */
export function MainButton({ quote, proposal }: Props): ReactElement {
  const page = usePage()
  const { t } = page
  const { totalCents, currency } = quote.pricing
  const { card, method, tipCents, shortfall } = proposal
  const reloads = shortfall?.remedy === 'reload'
  if (totalCents > 0 && !card && quote.store.cardsOnly) {
    return (
      <a className="button button--large" href="/account/cards/add">
        <span>{t.cards.add.title}</span>
        <Icon name="forward" />
      </a>
    )
  }

  const lacksMethod = reloads ? shortfall.sources.length === 0 : totalCents > 0 && !card && !method
  const paying = reloads
    ? t.memberCheckout.reloadAndOrder(money(page, shortfall.reloadCents, currency))
    : t.checkout.placeOrder
  return (
    <button type="submit" className="button button--large">
      <span>
        <Icon name={lacksMethod ? 'plus' : 'lock'} />
        {lacksMethod ? t.cards.addMethod : paying}
      </span>
      <span>{reloads ? '' : money(page, totalCents + tipCents, currency)}</span>
    </button>
  )
}
