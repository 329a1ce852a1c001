import type { ReactElement } from 'react'
import { ticketId } from '#model/board'
import type { Order } from '#model/order'
import type { Arrival } from '#model/pickup'
import type { Store } from '#model/store'
import { type Site, usePage } from '#views/context'
import { when } from '#views/format'
import { Icon } from '#views/ui/icon'
import { PICKUP_ICONS } from '../../pickup/options.js'

export function whereWaiting({ t }: Site, { stallNumber, pickupOption }: Arrival): string {
  return stallNumber ? t.board.stall(stallNumber) : t.stores.pickup[pickupOption]
}

/** Customers who have checked in, below the board's columns. */
export function Arrivals(props: { store: Store; orders: Order[]; arrivals: Arrival[] }): ReactElement {
  const page = usePage()
  const words = page.t.board
  return (
    <section id="arrivals" className="arrivals" aria-label={words.waiting} aria-live="polite">
      {props.arrivals.map((arrival) => {
        const order = props.orders.find(({ orderId }) => orderId === arrival.orderId)
        return (
          <a key={arrival.orderId} className="arrival plain" href={order && `#${ticketId(order)}`}>
            <Icon name={PICKUP_ICONS[arrival.pickupOption]} />
            <span>
              <strong>{`${whereWaiting(page, arrival)} · ${arrival.displayName}`}</strong>
              {arrival.vehicle && <small>{arrival.vehicle}</small>}
              <small>
                {words.since(order?.code ?? '', when(page, 'time', arrival.arrivedAt, props.store.timeZone))}
              </small>
            </span>
          </a>
        )
      })}
    </section>
  )
}
