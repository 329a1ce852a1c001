import type { ReactElement } from 'react'
import { ADD_CHECKED_CARD } from '#model/card'
import type { Currency } from '#model/money'
import { usePage } from '#views/context'
import { namedMoney } from '#views/format'
import { SiteLayout } from '#views/layouts/site'
import type { Problem } from '#views/messages/index'
import { BackLink } from '#views/ui/back-link'
import { ButtonLink } from '#views/ui/button'
import { ErrorSummary } from '#views/ui/error-summary'
import { TextField } from '#views/ui/field'
import { Submit } from '#views/ui/submit'

interface Props {
  cardNumber?: string
  card?: { balanceCents: number; currency: Currency; isRegistered: boolean }
  problem?: Problem
}

export function BalancePage({ cardNumber, card, problem }: Props): ReactElement {
  const page = usePage()
  const { t } = page
  const words = t.gifts.balance
  const digits = { inputMode: 'numeric', autoComplete: 'off', maxLength: 40, required: true } as const
  return (
    <SiteLayout title={words.title}>
      <div className="page page--narrow stack">
        <BackLink href="/gift" label={t.gifts.title} />
        <header className="heading">
          <h1>{words.title}</h1>
          <p>{words.lead}</p>
        </header>
        <ErrorSummary problem={problem} />
        {card && (
          <div className="card centered" role="status">
            <p className="eyebrow">{t.cards.balance}</p>
            <p className="card-hero__balance">{namedMoney(page, card.balanceCents, card.currency)}</p>
          </div>
        )}
        {card && !card.isRegistered && <ButtonLink href={ADD_CHECKED_CARD} label={t.cards.nextSteps.register} />}
        <form className="card stack" method="post">
          <TextField name="cardNumber" label={t.join.card.number} defaultValue={cardNumber} {...digits} />
          <TextField name="pin" label={t.join.card.pin} hint={t.join.card.pinHint} {...digits} />
          <Submit label={words.submit} />
        </form>
      </div>
    </SiteLayout>
  )
}
