import type { ReactElement } from 'react'
import { receiptPath } from '#model/card'
import type { PreviousOrder } from '#model/favorites'
import { type Currency, sum } from '#model/money'
import { paths } from '#model/paths'
import { usePage } from '#views/context'
import { money, when } from '#views/format'
import { Button, TextLink } from '#views/ui/button'
import { RepeatLine } from './repeat-line.js'

/** The lines' prices are the chosen store's, today. */
export function PreviousOrderCard({
  receipt,
  repeats,
  currency,
}: PreviousOrder & { currency: Currency }): ReactElement {
  const page = usePage()
  const { t } = page
  const { order, store, orderToken } = receipt
  const isOpen = order.status !== 'picked_up'
  const orderable = repeats.filter(({ problem }) => !problem)
  const price = money(page, sum(orderable.map(({ line }) => line.unitCents * line.quantity)), currency)
  return (
    <section className="card stack">
      <div className="spread">
        <div>
          <h2>{store.name}</h2>
          <p className="fine-print">{when(page, 'dateTime', order.placedAt, store.timeZone)}</p>
        </div>
        <span className={isOpen ? 'tag tag--accent' : 'tag'}>{t.order.statuses[order.status]}</span>
      </div>
      {repeats.map((repeat, position) => (
        <RepeatLine key={position} repeat={repeat} currency={currency} heading="h3" />
      ))}
      <p className="fine-print">
        {t.favorites.paid(money(page, order.pricing.totalCents + order.tipCents, order.pricing.currency))}
      </p>
      <form className="actions repeats__foot" method="post" action="/menu/previous">
        <TextLink
          href={isOpen ? paths.order(orderToken) : receiptPath(order.orderId)}
          label={isOpen ? t.order.follow : t.order.receipt}
        />
        {orderable.length > 0 && (
          <Button
            name="orderId"
            value={order.orderId}
            label={(orderable.length < repeats.length ? t.favorites.reorderRest : t.favorites.reorder)(price)}
            size="small"
          />
        )}
      </form>
    </section>
  )
}
