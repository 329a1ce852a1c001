import type { ReactElement } from 'react'
import { type PaymentChoice, REMEDIES, type Shortfall } from '#model/checkout'
import type { Currency } from '#model/money'
import { money } from '#views/format'
import { usePersonalPage } from '#views/personal-page'
import { AmountTiles, MethodSelect } from '#views/stored-value/cards/fields'
import { cardChoice, methodChoice } from '#views/stored-value/cards/labels'
import { Callout } from '#views/ui/callout'
import { SelectField } from '#views/ui/field'

interface Props {
  shortfall: Shortfall
  choice: PaymentChoice
  currency: Currency
}

export function ShortfallFields({ shortfall, choice, currency }: Props): ReactElement {
  const page = usePersonalPage()
  const words = page.t.memberCheckout
  const { cents, remedy, rest } = shortfall
  const others = [
    ...rest.cards.map((card) => cardChoice(page, card)),
    ...rest.methods.map((method) => methodChoice(page, method)),
  ]
  return (
    <>
      <Callout icon="info">{words.tooLow}</Callout>
      <input type="hidden" name="shortfall" value={cents} />
      {others.length === 0 ? (
        <input type="hidden" name="remedy" value="reload" />
      ) : (
        <fieldset className="segments" aria-label={words.remedy}>
          {REMEDIES.map((each) => (
            <label key={each}>
              <input type="radio" name="remedy" value={each} defaultChecked={each === remedy} />
              {words.remedies[each]}
            </label>
          ))}
        </fieldset>
      )}
      {remedy === 'split' ? (
        <SelectField
          name="rest"
          label={words.rest(money(page, cents, currency))}
          choices={others}
          defaultValue={choice.rest}
        />
      ) : (
        <>
          <AmountTiles
            name="reload"
            legend={words.reloadAmount}
            options={shortfall.reloadOptions}
            chosen={shortfall.reloadCents}
            currency={currency}
          />
          <MethodSelect name="source" label={words.reloadFrom} methods={shortfall.sources} chosen={choice.source} />
        </>
      )}
    </>
  )
}
