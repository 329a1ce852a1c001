import type { ReactElement } from 'react'
import { receiptPath } from '#model/card'
import { isCancellable, OWN_CARD, orderVersion, type Receipt } from '#model/order'
import { paths } from '#model/paths'
import { type Arrival, isAwaited } from '#model/pickup'
import { SiteLayout } from '#views/layouts/site'
import { usePersonalPage } from '#views/personal-page'
import { Button, ButtonLink } from '#views/ui/button'
import { Sheet } from '#views/ui/dialog'
import { Live } from '#views/ui/partial'
import { OrderReceipt } from '../history/order-receipt.js'
import { OrderPickup } from '../pickup/order-pickup.js'
import { type Alerts, ReadyAlerts } from './ready-alerts.js'
import { Tracker } from './tracker.js'

interface Props {
  receipt: Receipt
  arrival?: Arrival
  alerts: Alerts
}

/** All of it is live: a cancellation, a refund or a check-in changes more than the tracker. */
export function OrderPage({ receipt, arrival, alerts }: Props): ReactElement {
  const { t, member } = usePersonalPage()
  const { order, orderToken } = receipt
  const isOwn = member !== null && member.id === receipt.memberId
  const takesTips =
    order.status !== 'cancelled' &&
    receipt.refunds.length === 0 &&
    receipt.payments.some(({ brand }) => brand === OWN_CARD)
  const isOver = !isAwaited(order, receipt.asOf)
  const progress = { ...order, refundCount: receipt.refunds.length, stallNumber: arrival?.stallNumber ?? null }

  return (
    <SiteLayout title={t.order.title} isPrivate refreshSeconds={isOver ? undefined : 20}>
      <Live
        id="progress"
        className="page page--medium columns"
        href={paths.order(orderToken)}
        version={orderVersion(progress, receipt.asOf)}
      >
        <div className="stack">
          <Tracker receipt={receipt} />
          {!isOver && <ReadyAlerts orderToken={orderToken} alerts={alerts} />}
          <OrderPickup receipt={receipt} arrival={arrival} />
        </div>
        <OrderReceipt receipt={receipt}>
          {isOwn && (
            <ButtonLink
              href={receiptPath(order.orderId)}
              label={takesTips ? t.order.receiptAndTip : t.order.fullReceipt}
              look="quiet"
            />
          )}
          <ButtonLink href="/menu" label={t.order.orderMore} look="quiet" />
        </OrderReceipt>
      </Live>
      {isCancellable(order, receipt.asOf) && (
        <Sheet id="cancel" title={t.order.cancel.title}>
          <form className="stack" method="post" action={`${paths.order(orderToken)}/cancel`}>
            <p>{t.order.cancel.text}</p>
            <p className="fine-print">{t.order.refundTiming}</p>
            <Button label={t.order.cancel.confirm} look="danger" />
          </form>
        </Sheet>
      )}
    </SiteLayout>
  )
}
