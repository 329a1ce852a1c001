import type { ReactElement } from 'react'
import type { Currency } from '#model/money'
import { type Channel, type OrderStatus, orderCode } from '#model/order'
import type { Paged } from '#model/paged'
import { type Site, usePage } from '#views/context'
import { money, when } from '#views/format'
import { ConsolePage } from '#views/layouts/console'
import type { TableProps } from '#views/ui/console/data-table'
import { List } from '#views/ui/console/list'
import { Tag, type Tone } from '#views/ui/console/tag'

export const staffOrderPath = (orderId: string): string => `/admin/orders/${encodeURIComponent(orderId)}`

const TONES: Partial<Record<OrderStatus, Tone>> = { ready: 'good', cancelled: 'warning' }

export interface ListedOrder {
  id: string
  channel: Channel
  storeNumber: string
  status: OrderStatus
  customerName: string
  totalCents: number
  currency: Currency
  placedAt: number
  timeZone: string
}

export function orderTable(site: Site): Pick<TableProps<ListedOrder>, 'columns' | 'getHref'> {
  const { t } = site
  const { columns } = t.refunds
  return {
    getHref: ({ id }) => staffOrderPath(id),
    columns: [
      {
        label: columns.order,
        cell: ({ id, customerName }) => [orderCode(id), customerName].filter(Boolean).join(' · '),
      },
      { label: columns.channel, cell: ({ channel }) => t.refunds.channels[channel] },
      { label: columns.store, cell: ({ storeNumber }) => storeNumber },
      { label: columns.placed, cell: ({ placedAt, timeZone }) => when(site, 'zonedDateTime', placedAt, timeZone) },
      { label: columns.status, cell: ({ status }) => <Tag tone={TONES[status]}>{t.order.statuses[status]}</Tag> },
      { label: columns.total, isFigure: true, cell: ({ totalCents, currency }) => money(site, totalCents, currency) },
    ],
  }
}

export function OrderListPage({ found }: { found: Paged<ListedOrder> }): ReactElement {
  const page = usePage()
  const { t } = page
  const words = t.refunds
  return (
    <ConsolePage title={t.console.nav.orders}>
      <List
        {...orderTable(page)}
        found={found}
        words={{ ...words, title: t.console.nav.orders }}
        filters={[
          { name: 'store', label: words.storeNumber, type: 'text' },
          { name: 'channel', label: words.columns.channel, choices: words.channels },
          { name: 'status', label: words.columns.status, choices: t.order.statuses },
        ]}
      />
    </ConsolePage>
  )
}
