import type { ReactElement } from 'react'
import type { KeptCard } from '#model/card'
import type { UndeliveredGift } from '#model/gift'
import { sum } from '#model/money'
import { cardMoney } from '#views/format'
import type { Problem } from '#views/messages/index'
import { usePersonalPage } from '#views/personal-page'
import { TextLink } from '#views/ui/button'
import { Callout } from '#views/ui/callout'
import { ErrorSummary } from '#views/ui/error-summary'
import { Checkbox, TextField } from '#views/ui/field'
import { MemberForm } from '#views/ui/form'
import { Submit } from '#views/ui/submit'
import { SettingsFrame } from './frame.js'

interface Props {
  balances: KeptCard[]
  gifts: UndeliveredGift[]
  problem?: Problem
}

export function DeleteAccountPage({ balances, gifts, problem }: Props): ReactElement {
  const page = usePersonalPage()
  const { t } = page
  const words = t.privacy.deletion
  const funded = balances.filter(({ balanceCents }) => balanceCents > 0)
  const cardsLink = <TextLink href="/account/cards" label={words.seeCards} />
  return (
    <SettingsFrame title={words.title}>
      <ErrorSummary problem={problem} />
      {funded.map(({ cardNumber, balanceCents, currency }) => (
        <Callout key={cardNumber} tone="problem" icon="wallet" action={cardsLink}>
          {words.balance(cardMoney(page, balanceCents, currency), cardNumber.slice(-4))}
        </Callout>
      ))}
      <MemberForm data-no-drafts>
        <input type="hidden" name="knownCents" value={sum(balances.map((card) => card.balanceCents))} />
        <input type="hidden" name="knownGifts" value={gifts.length} />
        <p>{words.goes}</p>
        <p>{words.stays}</p>
        <p>{words.remembered}</p>
        {balances.some(({ frozenBy }) => frozenBy !== 'staff') && (
          <p>{funded.length > 0 ? words.balanceAdvice : words.refundAdvice}</p>
        )}
        {balances.map(({ cardNumber, pin, frozenBy }) => (
          <p key={cardNumber}>
            <strong>{words.keep(cardNumber.replace(/(.{4})(?=.)/g, '$1 '), pin)}</strong>
            {frozenBy && ` ${words.frozenBy[frozenBy]}`}
          </p>
        ))}
        {gifts.length > 0 && <p>{words.giftAdvice}</p>}
        {gifts.map(({ recipientName, path }, position) => (
          <TextField
            key={path}
            name={`gift-${position}`}
            label={words.giftLink(recipientName)}
            value={page.publicUrl + path}
            readOnly
          />
        ))}
        <Checkbox name="understood" label={words.understood} required />
        <Submit label={words.submit} look="danger" />
      </MemberForm>
    </SettingsFrame>
  )
}
