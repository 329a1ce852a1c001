import type { ReactElement } from 'react'
import { receiptPath } from '#model/card'
import type { HistoryItem, HistoryPage } from '#model/history'
import { usePage } from '#views/context'
import { money, surcharge, when } from '#views/format'
import { EmptyState } from '#views/ui/empty-state'
import { HistoryFrame } from './frame.js'
import { StatementRow } from './statement-row.js'

const ICONS = { reload: 'plus', auto_reload: 'refresh', transfer: 'swap' } as const

export function HistoryListPage({
  items,
  hasMore,
  page,
  timeZone,
}: HistoryPage & { page: number; timeZone: string }): ReactElement {
  const { t } = usePage()
  const words = t.history
  return (
    <HistoryFrame path="/account/history" page={page} hasMore={hasMore}>
      {items.length === 0 ? (
        <EmptyState title={words.noneTitle} text={words.noneText}>
          <a className="button" href="/menu">
            {t.home.start}
          </a>
        </EmptyState>
      ) : (
        <ul className="card statement measure">
          {items.map((item) => (
            <Item key={item.id} item={item} timeZone={timeZone} />
          ))}
        </ul>
      )}
    </HistoryFrame>
  )
}

function Item({ item, timeZone }: { item: HistoryItem; timeZone: string }): ReactElement {
  const page = usePage()
  const { t } = page
  const { id, at, amountCents, currency } = item
  if (item.kind === 'order') {
    const refunded = item.refundedCents > 0 && t.history.refunded(money(page, item.refundedCents, currency))
    const status = item.status !== 'picked_up' && t.order.statuses[item.status]
    return (
      <StatementRow
        icon="cup"
        title={item.storeName}
        details={[when(page, 'dateTime', at, item.timeZone), status, refunded]}
        amount={money(page, amountCents, currency)}
        href={receiptPath(id)}
      />
    )
  }
  if (item.kind === 'till') {
    const { kind, starsChange, rewardTitle, voidedAt } = item.transaction
    const isLoad = kind === 'reload' || kind === 'activation'
    const outcome = voidedAt === null ? starsChange !== 0 && t.history.stars(starsChange) : t.history.voided
    return (
      <StatementRow
        icon="store"
        title={item.storeName}
        details={[
          when(page, 'dateTime', at, item.timeZone),
          t.cards.activity.kinds[`till_${kind}`],
          rewardTitle,
          outcome,
        ]}
        amount={amountCents > 0 ? (isLoad ? surcharge : money)(page, amountCents, currency) : ''}
        isCredit={isLoad && voidedAt === null}
      />
    )
  }
  const isLoad = item.kind !== 'transfer'
  return (
    <StatementRow
      icon={ICONS[item.kind]}
      title={t.cards.activity.kinds[item.kind]}
      details={[when(page, 'date', at, timeZone), t.history.onto(item.lastFour)]}
      amount={(isLoad ? surcharge : money)(page, amountCents, currency)}
      isCredit={isLoad}
      href={isLoad ? receiptPath(id) : undefined}
    />
  )
}
