import type { ReactElement } from 'react'
import type { Paged } from '#model/paged'
import { withQuery } from '#model/paths'
import {
  type Comparison,
  PAID_FOR,
  type PaidFor,
  UNMATCHED_PATH,
  type UnmatchedPayment,
} from '#model/unmatched-payment'
import { usePage } from '#views/context'
import { ConsoleLayout } from '#views/layouts/console'
import { utcTime } from '#views/sales/disputes/console/evidence'
import { ActivityHeader } from '#views/settings/activity/console/activity-header'
import { Button, ButtonLink } from '#views/ui/button'
import { List } from '#views/ui/console/list'
import { PostButton } from '#views/ui/post-button'
import { unmatchedColumns } from './unmatched-columns.js'

export const SETTLE_PATH = `${UNMATCHED_PATH}/settle`

interface Props {
  found: Paged<UnmatchedPayment>
  open: Record<PaidFor | 'all', number>
  comparisons: Comparison[]
}

export function UnmatchedPage({ found, open, comparisons }: Props): ReactElement {
  const page = usePage()
  const words = page.t.unmatched
  const notes = comparisons.flatMap((each) => [
    each.comparedAt ? words.compared(each, utcTime(page, each.comparedAt)) : words.notCompared(each),
    ...(each.provider === 'paypal' ? [words.paypalLag] : []),
  ])
  return (
    <ConsoleLayout title={words.pageTitle}>
      <ActivityHeader />
      <p className="fine-print measure">{[words.lead, ...notes].join(' ')}</p>
      <List
        words={{ ...words, title: words.pageTitle }}
        found={found}
        filters={[{ name: 'status', label: words.labels.status, choices: words.statuses }]}
        columns={unmatchedColumns(page, 'selection')}
      />
      {open.all > 0 && (
        <form id="selection" className="actions" action={SETTLE_PATH}>
          <Button label={words.settleSelected} />
          {PAID_FOR.filter((kind) => open[kind] > 0).map((kind) => (
            <ButtonLink
              key={kind}
              href={withQuery(SETTLE_PATH, { all: kind })}
              label={words.settleAll(open[kind], kind)}
              look="quiet"
            />
          ))}
        </form>
      )}
      {page.isDemo && <PostButton action="/sandbox/lost-payment" label={words.play} />}
    </ConsoleLayout>
  )
}
