import type { ReactElement } from 'react'
import { type Card, cardPath } from '#model/card'
import { usePage } from '#views/context'
import { AccountLayout } from '#views/layouts/account'
import type { Problem } from '#views/messages/index'
import { BackLink } from '#views/ui/back-link'
import { Button, TextButton, TextLink } from '#views/ui/button'
import { ErrorSummary } from '#views/ui/error-summary'
import { TextField } from '#views/ui/field'
import { ShownTo } from '#views/ui/shown-to'
import { CardArt } from './card-art.js'
import { cardName } from './labels.js'

const MODES = ['keep', 'primary', 'transfer'] as const

/** What was typed. A security code that was refused is never sent back. */
export interface Attempt {
  cardNumber?: string
  pin?: string
  mode?: (typeof MODES)[number]
  errors?: { cardNumber?: string; pin?: string }
  problem?: Problem
}

interface Props {
  primary?: Card
  removed: Card[]
  attempt: Attempt
}

export function AddCardPage({ primary, removed, attempt }: Props): ReactElement {
  const page = usePage()
  const words = page.t.cards.add
  const { cardNumber, pin, mode = 'keep', errors, problem } = attempt
  const digits = { inputMode: 'numeric', autoComplete: 'off', required: true } as const
  return (
    <AccountLayout title={words.title}>
      <header className="heading">
        <BackLink href="/account/cards" label={page.t.cards.title} />
        <h1>{words.title}</h1>
      </header>
      <div className="columns">
        <form className="card stack" method="post" action="/account/cards/add" noValidate>
          <ShownTo />
          <h2>{words.registerTitle}</h2>
          <ErrorSummary errors={errors} problem={problem} />
          {problem?.code === 'CARD_IS_BANK_CARD' && (
            <TextLink href="/account/payment-method" label={words.isBankCard} />
          )}
          <TextField
            name="cardNumber"
            label={words.number}
            hint={words.numberHint}
            error={errors?.cardNumber}
            defaultValue={cardNumber}
            maxLength={40}
            {...digits}
          />
          <TextField
            name="pin"
            label={words.pin}
            hint={words.pinHint}
            error={errors?.pin}
            defaultValue={pin}
            maxLength={12}
            {...digits}
          />
          {primary && (
            <fieldset className="choices">
              <legend>{words.mode}</legend>
              {MODES.map((each) => (
                <label key={each} className="option">
                  <input type="radio" name="mode" value={each} defaultChecked={each === mode} />
                  <strong>{words.modes[each](cardName(page, primary))}</strong>
                </label>
              ))}
            </fieldset>
          )}
          <Button label={problem ? page.t.nav.tryAgain : words.register} />
        </form>
        <div className="stack">
          <form className="card stack" method="post" action="/account/cards/add/digital">
            <ShownTo />
            <CardArt design="rosetta" />
            <h2>{words.digitalTitle}</h2>
            <p>{words.digitalText}</p>
            <Button label={words.getDigital} look="quiet" />
          </form>
          {removed.length > 0 && (
            <section className="card stack">
              <h2>{words.removedTitle}</h2>
              {removed.map((card) => (
                <form key={card.cardId} className="spread" method="post" action={`${cardPath(card.cardId)}/add-back`}>
                  <p id={card.cardId}>{cardName(page, card)}</p>
                  <TextButton aria-describedby={card.cardId} label={page.t.cards.nextSteps.addBack} />
                </form>
              ))}
            </section>
          )}
        </div>
      </div>
    </AccountLayout>
  )
}
