import type { ReactElement, ReactNode } from 'react'
import { sum } from '#client/shared/money'
import type { Receipt } from '#client/shared/order'
import { Callout } from '#client/ui/callout'
import { TextField } from '#client/ui/field'
import { usePage } from '../../context.js'
import { money, sizeText } from '../../format.js'
import { ConsoleLayout } from '../../layouts/console.js'
import { explain, type Problem } from '../../messages/index.js'
import { OrderReceipt } from '../../pages/history/order-receipt.js'
import { Confirm } from '../../ui/confirm.js'
import { ErrorSummary } from '../../ui/error-summary.js'
import { PageHeader } from '../ui/page-header.js'
import { PostButton } from '../ui/post-button.js'
import { staffOrderPath } from './list.js'

/** A refund that was refused, as it was typed. */
export interface RefundAttempt {
  amount: string
  quantity: number[]
  problem: Problem
}

interface Props {
  receipt: Receipt
  requestId: string
  attempt?: RefundAttempt
}

export function RefundPage({ receipt, requestId, attempt }: Props): ReactElement {
  const page = usePage()
  const { t } = page
  const words = t.refunds
  const { order, store, email, payments, refunds } = receipt
  const leftCents = sum(payments.map((each) => each.amountCents - each.refundedCents))
  const everything = words.all(money(page, leftCents, order.pricing.currency))

  // A form each, so that Enter in a field presses that field's own button.
  const form = (scope: string, label: string, fields: ReactNode): ReactElement => (
    <form className="card stack" method="post">
      <input type="hidden" name="requestId" value={requestId} />
      {fields}
      <button type="submit" name="scope" value={scope} className="button button--quiet">
        {label}
      </button>
    </form>
  )
  const quantities = order.pricing.lines.map((line, position) => {
    const left = line.quantity - sum(refunds.map((refund) => refund.quantities[position] ?? 0))
    return (
      <TextField
        key={position}
        id={`quantity-${position}`}
        name="quantity"
        type="number"
        label={words.line([line.name, sizeText(page, line)].filter(Boolean).join(', '), left)}
        defaultValue={attempt?.quantity[position] ?? 0}
        min={0}
        max={left}
      />
    )
  })

  return (
    <ConsoleLayout title={t.order.number(order.code)}>
      <PageHeader
        title={t.order.number(order.code)}
        lead={[order.customerName, email, store.name, t.order.statuses[order.status]].filter(Boolean).join(' · ')}
        back={{ href: '/admin/orders', label: t.console.nav.orders }}
      >
        {email && <PostButton action={`${staffOrderPath(order.orderId)}/resend`} label={words.resend} />}
      </PageHeader>
      <ErrorSummary message={attempt && explain(t, attempt.problem)} />
      <div className="columns">
        <OrderReceipt receipt={receipt} />
        {leftCents === 0 ? (
          <Callout icon="check">{t.problems.NOTHING_TO_REFUND}</Callout>
        ) : (
          <div className="stack">
            <section className="card stack">
              <h2>{words.title}</h2>
              <p>{words.text}</p>
              <Confirm
                id="refund"
                action={staffOrderPath(order.orderId)}
                title={everything}
                text={words.allText}
                confirm={everything}
              >
                <input type="hidden" name="requestId" value={requestId} />
                <input type="hidden" name="scope" value="all" />
              </Confirm>
            </section>
            {form('lines', words.lines, quantities)}
            {form(
              'amount',
              words.amount,
              <TextField
                name="amount"
                label={words.amountLabel}
                defaultValue={attempt?.amount}
                inputMode="decimal"
                maxLength={10}
                required
              />,
            )}
          </div>
        )}
      </div>
    </ConsoleLayout>
  )
}
