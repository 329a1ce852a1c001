import type { ReactElement } from 'react'
import { CURRENCIES, sum } from '#model/money'
import { SETTLEMENTS, UNMATCHED_PATH, type UnmatchedPayment } from '#model/unmatched-payment'
import { usePage } from '#views/context'
import { money } from '#views/format'
import { ConsolePage } from '#views/layouts/console'
import { Callout } from '#views/ui/callout'
import { DataTable } from '#views/ui/console/data-table'
import { Submit } from '#views/ui/submit'
import { SETTLE_PATH } from './unmatched.js'
import { unmatchedColumns } from './unmatched-columns.js'

export function SettleUnmatchedPage({ chosen }: { chosen: UnmatchedPayment[] }): ReactElement {
  const page = usePage()
  const { pageTitle, settle: words } = page.t.unmatched
  const title = words.title(chosen.length)
  const totals = CURRENCIES.flatMap((currency) => {
    const cents = sum(chosen.map((each) => (each.currency === currency ? each.amountCents - each.refundedCents : 0)))
    return cents > 0 ? [money(page, cents, currency)] : []
  })
  return (
    <ConsolePage title={title} lead={words.lead(totals.join(' + '))} back={{ href: UNMATCHED_PATH, label: pageTitle }}>
      <form className="stack measure" method="post" action={SETTLE_PATH}>
        {chosen.map(({ id }) => (
          <input key={id} type="hidden" name="id" value={id} />
        ))}
        {chosen.some(({ paidFor }) => paidFor !== 'order') && <Callout>{words.notDelivered}</Callout>}
        <fieldset>
          <legend>{words.how}</legend>
          <div className="options options--wide">
            {SETTLEMENTS.map((how) => (
              <label key={how} className="option">
                <input type="radio" name="status" value={how} required />
                <strong>{words.ways[how].label}</strong>
                <small>{words.ways[how].hint}</small>
              </label>
            ))}
          </div>
        </fieldset>
        <Submit label={title} />
      </form>
      <DataTable label={pageTitle} rows={chosen} columns={unmatchedColumns(page)} />
    </ConsolePage>
  )
}
