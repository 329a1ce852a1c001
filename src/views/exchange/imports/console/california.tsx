import type { ReactElement } from 'react'
import type { ImportRun } from '#model/imports'
import { usePage } from '#views/context'
import { Button } from '#views/ui/button'

/** Its button sends the columns' form, so that whatever else was corrected stays so. */
export function CalifornianTax({ run }: { run: ImportRun }): ReactElement | null {
  const words = usePage().t.storeConsole.taxInPrices
  const stores = run.findings?.totals.find((total) => total.of === 'californian')
  if (!stores || run.status !== 'checked') return null
  const isAdded = run.corrections.defaults.california_prices_include_tax === 'no'
  return (
    <section className="card stack">
      <h2>{words.title}</h2>
      <p>{words.stores(stores.count, isAdded)}</p>
      <p className="fine-print">{`${words.included(stores.ppm)} ${words.added(stores.ppm)}`}</p>
      <div className="actions">
        <Button
          form="columns"
          name="taxIncluded"
          value={isAdded ? '' : 'no'}
          label={isAdded ? words.include : words.add}
          look="quiet"
        />
      </div>
    </section>
  )
}
