import type { ReactElement } from 'react'
import { GIFT_HISTORY, type GiftOrder } from '#model/gift'
import { usePage } from '#views/context'
import { namedMoney, when } from '#views/format'
import { HistoryFrame } from '#views/sales/history/frame'
import { StatementRow } from '#views/sales/history/statement-row'
import { ButtonLink } from '#views/ui/button'
import { EmptyState } from '#views/ui/empty-state'
import { formatRecipients } from './labels.js'

interface Listed {
  order: GiftOrder
  href: string
}

interface GiftHistoryProps {
  orders: Listed[]
  page: number
  hasMore: boolean
}

export function GiftHistoryPage({ orders, ...paging }: GiftHistoryProps): ReactElement {
  const words = usePage().t.gifts.history
  return (
    <HistoryFrame path={GIFT_HISTORY} {...paging}>
      {orders.length === 0 ? (
        <EmptyState title={words.none} text={words.noneText}>
          <ButtonLink href="/gift" label={words.send} />
        </EmptyState>
      ) : (
        <ul className="card statement measure">
          {orders.map((listed) => (
            <GiftOrderRow key={listed.order.id} {...listed} />
          ))}
        </ul>
      )}
    </HistoryFrame>
  )
}

function GiftOrderRow({ order, href }: Listed): ReactElement {
  const page = usePage()
  const words = page.t.gifts
  const states = new Set(order.gifts.map((gift) => words.order.states[gift.state]))
  return (
    <StatementRow
      icon="gift"
      title={words.to(formatRecipients(page, order))}
      details={[when(page, 'date', order.placedAt, order.timeZone), order.orderNumber, ...states]}
      amount={namedMoney(page, order.totalCents, order.currency)}
      href={href}
    />
  )
}
