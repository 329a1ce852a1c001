import type { ReactElement } from 'react'
import { rowsAt, textAt } from '#model/draft'
import { EXAMPLE_TAX_PPM } from '#model/store'
import { usePage } from '#views/context'
import { Callout } from '#views/ui/callout'
import { Select } from '#views/ui/editor/controls'
import { useField } from '#views/ui/editor/draft-form'

/** Whether menu prices include tax, with what each answer does to a price at the rates in the form. */
export function TaxInPrices(): ReactElement {
  const { taxInPrices: words, form } = usePage().t.storeConsole
  const { draft } = useField('pricesIncludeTax')
  const percent = rowsAt(draft, 'taxRates')
    .filter((rate) => textAt(rate, 'only') !== 'merchandise')
    .reduce((total: number, rate) => total + Number(textAt(rate, 'percent').replace(',', '.')), 0)
  const ppm = percent > 0 && percent < 100 ? Math.round(percent * 10_000) : EXAMPLE_TAX_PPM
  const region = textAt(draft, 'region').trim().toUpperCase()
  const mayDefault =
    !textAt(draft, 'pricesIncludeTax') && textAt(draft, 'country') === 'US' && ['', 'CA'].includes(region)
  return (
    <>
      {mayDefault && <Callout icon="info">{words.usual}</Callout>}
      <Select
        name="pricesIncludeTax"
        choices={Object.entries(form.inclusion)}
        hint={`${words.included(ppm)} ${words.added(ppm)}`}
      />
    </>
  )
}
