import type { ReactElement, ReactNode } from 'react'
import { receiptPath } from '#model/card'
import type { LoadReceipt } from '#model/history'
import type { Receipt } from '#model/order'
import { paths } from '#model/paths'
import { usePage } from '#views/context'
import { formatAddress, money, when } from '#views/format'
import { AccountLayout } from '#views/layouts/account'
import { methodLabel } from '#views/payments/wallet/method-label'
import { BackLink } from '#views/ui/back-link'
import { Button, ButtonLink } from '#views/ui/button'
import { TextField } from '#views/ui/field'
import { Totals } from '#views/ui/totals'
import { OrderReceipt } from './order-receipt.js'

interface Tips {
  until: number
  options: number[]
}

export function OrderReceiptPage({ receipt, tips }: { receipt: Receipt; tips: Tips | null }): ReactElement {
  const page = usePage()
  const { t } = page
  const { order, store, orderToken } = receipt
  const isOpen = order.status !== 'picked_up' && order.status !== 'cancelled'
  const lead = [store.name, formatAddress(page, store), t.order.statuses[order.status]].filter(Boolean).join(' · ')
  return (
    <ReceiptFrame title={t.order.number(order.code)} lead={lead}>
      <OrderReceipt receipt={receipt}>
        {isOpen && <ButtonLink href={paths.order(orderToken)} label={t.order.follow} look="quiet" />}
      </OrderReceipt>
      {tips && <TipForm receipt={receipt} tips={tips} />}
    </ReceiptFrame>
  )
}

export function LoadReceiptPage({ load, timeZone }: { load: LoadReceipt; timeZone: string }): ReactElement {
  const page = usePage()
  const { t } = page
  const amount = money(page, load.amountCents, load.currency)
  const title = t.cards.activity.kinds[load.isAutomatic ? 'auto_reload' : 'reload']
  return (
    <ReceiptFrame title={title} lead={when(page, 'date', load.at, timeZone)}>
      <section className="card stack receipt">
        <h2>{t.order.receipt}</h2>
        <Totals
          rows={[
            { label: t.order.ownCard(load.lastFour), amount },
            { label: t.totals.total, amount },
          ]}
        />
        <p className="spread fine-print">
          <span>{methodLabel(page, load.paidWith)}</span>
          <span>{amount}</span>
        </p>
        <p className="fine-print">{t.history.reference(load.id)}</p>
      </section>
    </ReceiptFrame>
  )
}

function ReceiptFrame({ title, lead, children }: { title: string; lead: string; children: ReactNode }): ReactElement {
  const { t } = usePage()
  return (
    <AccountLayout title={title}>
      <div>
        <BackLink href="/account/history" label={t.history.title} />
        <div className="spread">
          <h1>{title}</h1>
          <Button
            type="button"
            data-print
            icon="print"
            label={t.history.print}
            look="quiet"
            size="small"
            className="needs-script"
          />
        </div>
        <p className="fine-print">{lead}</p>
      </div>
      <div className="columns">{children}</div>
    </AccountLayout>
  )
}

function TipForm({ receipt: { order, store }, tips }: { receipt: Receipt; tips: Tips }): ReactElement {
  const page = usePage()
  const words = page.t.history.tip
  const action = `${receiptPath(order.orderId)}/tip`
  return (
    <section className="card stack screen-only" data-alternatives>
      <div>
        <h2>{order.tipCents > 0 ? words.change : page.t.checkout.tip}</h2>
        <p className="fine-print">{words.until(when(page, 'time', tips.until, store.timeZone))}</p>
      </div>
      <form className="segments" method="post" action={action}>
        {[0, ...tips.options].map((cents) => (
          <button key={cents} type="submit" name="tip" value={cents / 100} aria-pressed={cents === order.tipCents}>
            {cents ? money(page, cents, order.pricing.currency) : page.t.checkout.noTip}
          </button>
        ))}
      </form>
      <form className="field-and-button" method="post" action={action}>
        <TextField name="tip" label={words.other} inputMode="decimal" autoComplete="off" maxLength={8} required />
        <Button label={words.save} look="quiet" />
      </form>
    </section>
  )
}
