import type { ReactElement } from 'react'
import type { SandboxCharge } from '#model/dispute'
import type { Paged } from '#model/paged'
import { usePage } from '#views/context'
import { cardMoney, typedAmount } from '#views/format'
import { ConsolePage } from '#views/layouts/console'
import { methodLabel } from '#views/payments/wallet/method-label'
import { usePersonalPage } from '#views/personal-page'
import { utcTime } from '#views/sales/disputes/console/evidence'
import { DisputeTag } from '#views/sales/disputes/console/list'
import { Button } from '#views/ui/button'
import { Pager } from '#views/ui/console/pager'
import { EmptyState } from '#views/ui/empty-state'
import { TextField } from '#views/ui/field'
import { PostButton } from '#views/ui/post-button'

export function SandboxProcessorPage({ found }: { found: Paged<SandboxCharge> }): ReactElement {
  const { disputes } = usePage().t
  const words = disputes.sandbox
  return (
    <ConsolePage title={words.title} lead={words.lead} back={{ href: '/admin/disputes', label: disputes.title }}>
      {found.rows.length === 0 && <EmptyState {...words.empty} />}
      {found.rows.map((charge) => (
        <Charge key={charge.id} charge={charge} />
      ))}
      <Pager {...found} />
    </ConsolePage>
  )
}

function Charge({ charge }: { charge: SandboxCharge }): ReactElement {
  const page = usePersonalPage()
  const words = page.t.disputes.sandbox
  const { id, amountCents, refundedCents, currency, dispute } = charge
  const action = `/sandbox/processor/${id}`
  const refunded = refundedCents > 0 && words.refunded(cardMoney(page, refundedCents, currency))
  return (
    <article className="card stack measure">
      <div>
        <h2>{`${cardMoney(page, amountCents, currency)} · ${methodLabel(page, charge)}`}</h2>
        <p className="fine-print">{[utcTime(page, charge.createdAt), refunded].filter(Boolean).join(' · ')}</p>
      </div>
      <div className="actions">
        {dispute && <DisputeTag status={dispute} />}
        {charge.nextStatuses.map((status) => (
          <PostButton key={status} action={action} label={words.moves[status]} name="status" value={status} isSmall />
        ))}
      </div>
      {refundedCents < amountCents && dispute !== 'open' && dispute !== 'lost' && (
        <form className="actions filters" method="post" action={action}>
          <TextField
            id={`amount-${id}`}
            name="amount"
            label={words.refundAmount}
            defaultValue={typedAmount(page, amountCents - refundedCents)}
            inputMode="decimal"
            maxLength={10}
            required
          />
          <Button label={words.refund} look="quiet" />
        </form>
      )}
    </article>
  )
}
