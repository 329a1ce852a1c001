import type { ReactElement } from 'react'
import { type CurrentOrders, isCancellable, type Order, type OrderSummary, type Receipt } from '#model/order'
import { paths } from '#model/paths'
import { pictureSources } from '#model/photo'
import { AWAITED, isAwaited } from '#model/pickup'
import { type Page, usePage } from '#views/context'
import { when } from '#views/format'
import { Icon } from '#views/ui/icon'
import { Live } from '#views/ui/partial'

const STEPS = ['placed', 'preparing', 'ready', 'picked_up'] as const

export function Tracker({ receipt }: { receipt: Receipt }): ReactElement {
  const page = usePage()
  const words = page.t.order
  const { order } = receipt
  const reached = STEPS.indexOf(order.status as (typeof STEPS)[number])
  const hasLapsed = AWAITED.includes(order.status) && !isAwaited(order, receipt.asOf)
  const due = hasLapsed ? page.t.problems.PICKUP_TIME_PASSED : dueText(page, receipt)
  return (
    <section className="tracker" data-status={order.status}>
      <FirstItem order={order} size={176} />
      <p className="eyebrow">{words.number(order.code)}</p>
      <div role="status">
        <h1>{hasLapsed ? words.lapsed : words.headline[order.status](order.customerName)}</h1>
        {due && <p>{due}</p>}
      </div>
      {reached >= 0 && (
        <ol className="tracker__steps" aria-label={words.progress}>
          {STEPS.map((step, position) => (
            <li
              key={step}
              data-reached={position <= reached ? '' : undefined}
              aria-current={position === reached ? 'step' : undefined}
            >
              {words.statuses[step]}
            </li>
          ))}
        </ol>
      )}
      {isCancellable(order, receipt.asOf) && (
        <a className="tracker__cancel" href="#cancel">
          {words.cancel.open}
        </a>
      )}
    </section>
  )
}

/** A row for each order, on other pages: the way back to it. */
export function OrderBanners({ current, alsoUpdates }: { current: CurrentOrders; alsoUpdates?: string }): ReactElement {
  const { url } = usePage()
  // An update that finds no order left still needs something to put in the banners' place.
  if (current.receipts.length === 0) return <div id="current-order" hidden />
  return (
    <Live id="current-order" href={url} events="/orders/events" version={current.version} alsoUpdates={alsoUpdates}>
      <div className="current-orders" role="status">
        {current.receipts.map((receipt) => (
          <Banner key={receipt.orderToken} receipt={receipt} />
        ))}
      </div>
    </Live>
  )
}

function Banner({ receipt }: { receipt: OrderSummary }): ReactElement {
  const page = usePage()
  const words = page.t.order
  const { order, store, orderToken } = receipt
  return (
    <a
      id={`order-${order.orderId}`}
      className="current-order plain"
      href={paths.order(orderToken)}
      data-status={order.status}
    >
      <FirstItem order={order} size={56} />
      <div>
        <strong>{`${words.number(order.code)} · ${words.statuses[order.status]}`}</strong>
        <p>{dueText(page, receipt) ?? store.name}</p>
      </div>
      <Icon name="forward" />
    </a>
  )
}

function FirstItem({ order, size }: { order: Order; size: number }): ReactElement {
  const sources = pictureSources(order.pricing.lines[0]?.imageUrl ?? '', `${size}px`)
  return <img className="picture picture--round" {...sources} alt="" width={size} height={size} />
}

function dueText(page: Page, { order, store }: OrderSummary): string | undefined {
  const isBeingMade = order.status === 'placed' || order.status === 'preparing'
  return isBeingMade ? page.t.order.readyBy(when(page, 'time', order.readyBy, store.timeZone)) : undefined
}
