import type { UnmatchedPayment } from '#model/unmatched-payment'
import type { Site } from '#views/context'
import { money } from '#views/format'
import { memberFilePath } from '#views/operations/support/console/paths'
import { utcTime } from '#views/sales/disputes/console/evidence'
import type { Column } from '#views/ui/console/data-table'
import { Tag } from '#views/ui/console/tag'
import { methodLabel } from '../../wallet/method-label.js'

/** With `formId`, each open payment has a checkbox that belongs to that form. */
export function unmatchedColumns(site: Site, formId?: string): Column<UnmatchedPayment>[] {
  const words = site.t.unmatched
  const { labels } = words
  return [
    {
      label: labels.payment,
      cell(payment) {
        const { id, status, paidAt } = payment
        const name = (
          <>
            {methodLabel(site, payment)} <small>{utcTime(site, paidAt)}</small>
          </>
        )
        return formId && status === 'open' ? (
          <div className="check">
            <input type="checkbox" id={`select-${id}`} form={formId} name="id" value={id} />
            <label htmlFor={`select-${id}`}>{name}</label>
          </div>
        ) : (
          name
        )
      },
    },
    {
      label: labels.paidFor,
      cell: ({ paidFor, subjectId, reference }) => (
        <>
          {words.paidFor[paidFor]} {subjectId && <small>{subjectId}</small>} <small>{reference}</small>
        </>
      ),
    },
    {
      label: labels.member,
      cell: ({ memberId, memberEmail }) => memberId && <a href={memberFilePath(memberId)}>{memberEmail}</a>,
    },
    {
      label: labels.status,
      cell: ({ status, dispute, settledBy }) => (
        <>
          <Tag tone={status === 'open' ? 'warning' : 'good'}>{words.statuses[status]}</Tag>
          {dispute && <small>{words.chargedBack}</small>}
          {settledBy && <small>{words.settledBy(settledBy)}</small>}
        </>
      ),
    },
    {
      label: labels.amount,
      isFigure: true,
      cell: ({ amountCents, currency }) => money(site, amountCents, currency),
      note: ({ refundedCents, currency }) =>
        refundedCents > 0 && words.refundedPart(money(site, refundedCents, currency)),
    },
  ]
}
