import type { ReactElement } from 'react'
import { type GiftOrder, isUntouched, isVoid } from '#model/gift'
import type { GiftDesign } from '#model/gift-design'
import type { Paged } from '#model/paged'
import { usePage } from '#views/context'
import { namedMoney, when } from '#views/format'
import { ConsoleLayout, ConsolePage } from '#views/layouts/console'
import { Confirm } from '#views/ui/confirm'
import { List } from '#views/ui/console/list'
import { paidText } from '../labels.js'
import { ResendForm, SentGift } from '../sent-gift.js'
import { GiftsHeader } from './header.js'

export const staffGiftPath = (orderId: string): string => `/admin/gifts/orders/${orderId}`

export function GiftOrderListPage({ found }: { found: Paged<GiftOrder> }): ReactElement {
  const page = usePage()
  const { t } = page
  const words = t.giftConsole
  const { columns } = words
  const describeStates = ({ gifts }: GiftOrder): string =>
    [...new Set(gifts.map(({ state }) => t.gifts.order.states[state]))].join(', ')
  return (
    <ConsoleLayout title={t.console.nav.gifts}>
      <GiftsHeader />
      <List
        words={{ ...words, title: words.orders }}
        found={found}
        getHref={({ id }) => staffGiftPath(id)}
        columns={[
          { label: columns.order, cell: ({ orderNumber }) => orderNumber },
          { label: columns.buyer, cell: ({ senderEmail }) => senderEmail },
          { label: columns.date, cell: ({ placedAt, timeZone }) => when(page, 'zonedDateTime', placedAt, timeZone) },
          { label: columns.state, cell: describeStates },
          {
            label: columns.total,
            isFigure: true,
            cell: ({ totalCents, currency }) => namedMoney(page, totalCents, currency),
          },
        ]}
      />
    </ConsoleLayout>
  )
}

/** It shows no link, card number or code: any of them would let staff spend the gift. */
export function StaffGiftOrderPage({ order, designs }: { order: GiftOrder; designs: GiftDesign[] }): ReactElement {
  const page = usePage()
  const { t } = page
  const words = t.giftConsole
  const title = t.gifts.order.title(order.orderNumber)
  return (
    <ConsolePage
      title={title}
      lead={[words.buyer(order.senderName, order.senderEmail), paidText(page, order), order.orderSource]
        .filter(Boolean)
        .join(' · ')}
      back={{ href: '/admin/gifts', label: t.console.nav.gifts }}
    >
      <ul className="stack measure">
        {order.gifts.map((gift) => {
          const path = `${staffGiftPath(order.id)}/${gift.id}`
          return (
            <SentGift key={gift.id} order={order} gift={gift} designs={designs}>
              {!isVoid(gift) && (
                <div className="actions">
                  {isUntouched(gift) && gift.deliveryMethod === 'email' && (
                    <ResendForm gift={gift} action={`${path}/resend`} />
                  )}
                  <Confirm
                    id={`refund-${gift.id}`}
                    action={`${path}/refund`}
                    title={words.refund}
                    text={words.refundText}
                    confirm={words.refundConfirm}
                  />
                </div>
              )}
            </SentGift>
          )
        })}
      </ul>
    </ConsolePage>
  )
}
