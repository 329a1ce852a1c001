import type { ReactElement } from 'react'
import { type Dispute, type DisputeStatus, disputePath, isUndecided } from '#model/dispute'
import type { Paged } from '#model/paged'
import { usePage } from '#views/context'
import { cardMoney } from '#views/format'
import { ConsolePage } from '#views/layouts/console'
import { methodLabel } from '#views/payments/wallet/method-label'
import { ButtonLink } from '#views/ui/button'
import { List } from '#views/ui/console/list'
import { Tag } from '#views/ui/console/tag'
import { utcTime } from './evidence.js'

export function DisputeTag({ status }: { status: DisputeStatus }): ReactElement {
  const tone = isUndecided(status) ? 'warning' : status === 'won' ? 'good' : 'plain'
  return <Tag tone={tone}>{usePage().t.disputes.statuses[status]}</Tag>
}

export function DisputeListPage({ found }: { found: Paged<Dispute> }): ReactElement {
  const page = usePage()
  const words = page.t.disputes
  const { labels } = words
  return (
    <ConsolePage
      title={words.title}
      lead={words.lead}
      actions={page.isDemo && <ButtonLink href="/sandbox/processor" label={words.sandbox.open} look="quiet" />}
    >
      <List
        words={words}
        found={found}
        filters={[{ name: 'status', label: labels.status, any: words.anyStatus, choices: words.statuses }]}
        getHref={({ id }) => disputePath(id)}
        columns={[
          { label: labels.method, cell: (dispute) => methodLabel(page, dispute) },
          { label: labels.status, cell: ({ status }) => <DisputeTag status={status} /> },
          {
            label: labels.due,
            cell: ({ status, dueAt }) => (dueAt && isUndecided(status) ? utcTime(page, dueAt) : ''),
          },
          { label: labels.reason, cell: ({ reason }) => words.reason(reason) },
          { label: labels.opened, cell: ({ openedAt }) => utcTime(page, openedAt) },
          {
            label: labels.amount,
            isFigure: true,
            cell: ({ amountCents, currency }) => cardMoney(page, amountCents, currency),
          },
        ]}
      />
    </ConsolePage>
  )
}
