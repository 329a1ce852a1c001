import type { ReactElement } from 'react'
import type { PreviousOrder } from '#model/favorites'
import type { PricedLine } from '#model/menu'
import type { CurrentOrders } from '#model/order'
import { MenuFrame } from '#views/catalogue/menu/frame'
import type { Counter } from '#views/catalogue/menu/store-bar'
import { BrowseLink } from '#views/catalogue/menu/tabs'
import { usePage } from '#views/context'
import { Button } from '#views/ui/button'
import { EmptyState } from '#views/ui/empty-state'
import { OrderLines } from '#views/ui/order-lines'
import { OrderBanners } from '../orders/tracker.js'
import { PreviousOrderCard } from './previous-order.js'

interface Props {
  counter: Counter
  /** What can still be had of the last order from this cart. */
  lines: PricedLine[]
  /** A member's latest orders. */
  orders: PreviousOrder[]
  current: CurrentOrders
}

export function PreviousPage({ counter, lines, orders, current }: Props): ReactElement {
  const { t } = usePage()
  return (
    <MenuFrame title={t.menu.tabs.previous} tab="previous" counter={counter}>
      <h1 className="visually-hidden">{t.menu.tabs.previous}</h1>
      <OrderBanners current={current} alsoUpdates="previous-orders" />
      <div id="previous-orders">
        {orders.length > 0 ? (
          <div className="repeats">
            {orders.map((order) => (
              <PreviousOrderCard key={order.receipt.order.orderId} {...order} currency={counter.currency} />
            ))}
          </div>
        ) : lines.length === 0 ? (
          <EmptyState title={t.menu.noPrevious} text={t.menu.noPreviousHint}>
            <BrowseLink />
          </EmptyState>
        ) : (
          <section className="card stack measure">
            <h2>{t.menu.lastOrder}</h2>
            <OrderLines lines={lines} currency={counter.currency} />
            <form className="actions" method="post" action="/menu/cart">
              <Button name="action" value="add-previous" label={t.menu.orderAgain} />
              <Button name="action" value="clear-previous" label={t.menu.forgetOrder} look="quiet" />
            </form>
          </section>
        )}
      </div>
    </MenuFrame>
  )
}
