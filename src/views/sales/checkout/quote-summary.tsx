import type { ReactElement } from 'react'
import type { Quote } from '#model/order'
import { usePage } from '#views/context'
import { buildTotals, totalNote } from '#views/format'
import { Callout } from '#views/ui/callout'
import { IconHeading } from '#views/ui/icon-heading'
import { OrderLines } from '#views/ui/order-lines'
import { Totals } from '#views/ui/totals'
import { refusalText } from '../cart/offers-state.js'
import { pickupText } from '../pickup/order-pickup.js'

export function QuoteSummary({ quote, tipCents }: { quote: Quote; tipCents?: number }): ReactElement {
  const page = usePage()
  const { t } = page
  const { store, pricing } = quote
  const note = totalNote(page, store, pricing.taxIncluded)
  return (
    <section className="card stack" aria-label={t.checkout.summary}>
      <IconHeading icon="store" title={store.name} text={pickupText(page, quote)} />
      <OrderLines lines={pricing.lines} currency={pricing.currency} />
      {quote.refusals.map((refusal) => (
        <Callout key={refusal.wanted} tone="problem">
          {refusalText(page, refusal)}
        </Callout>
      ))}
      <Totals rows={buildTotals(page, pricing, tipCents)} />
      {note && <p className="fine-print">{note}</p>}
    </section>
  )
}
