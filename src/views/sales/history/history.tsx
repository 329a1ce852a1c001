import type { ReactElement } from 'react'
import { receiptPath } from '#model/card'
import type { HistoryItem, HistoryPage } from '#model/history'
import { usePage } from '#views/context'
import { money, surcharge, when } from '#views/format'
import { ButtonLink } from '#views/ui/button'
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
          <ButtonLink href="/menu" label={t.home.start} />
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
  const outcome = (isVoided: boolean, stars: number | null) =>
    isVoided ? t.history.voided : stars ? t.history.stars(stars) : null
  if (item.kind === 'order') {
    const { status, channel, refundedCents } = item
    const refunded = refundedCents > 0 && t.history.refunded(money(page, refundedCents, currency))
    const isCancelled = status === 'cancelled'
    const details =
      channel === 'counter'
        ? [t.cards.activity.kinds.counter_sale, outcome(isCancelled, item.starsChange), !isCancelled && refunded]
        : [status !== 'picked_up' && t.order.statuses[status], refunded]
    return (
      <StatementRow
        icon={channel === 'counter' ? 'store' : 'cup'}
        title={item.storeName}
        details={[when(page, 'dateTime', at, item.timeZone), ...details]}
        amount={money(page, amountCents, currency)}
        href={receiptPath(id)}
      />
    )
  }
  if (item.kind === 'till') {
    const { operation: kind, starsChange, rewardTitle, voidedAt } = item
    const isLoad = kind === 'reload' || kind === 'activation'
    return (
      <StatementRow
        icon="store"
        title={item.storeName}
        details={[
          when(page, 'dateTime', at, item.timeZone),
          t.cards.activity.kinds[`till_${kind}`],
          rewardTitle,
          outcome(voidedAt !== null, starsChange),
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
