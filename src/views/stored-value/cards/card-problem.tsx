import type { ReactElement } from 'react'
import { cardPath } from '#model/card'
import { usePage } from '#views/context'
import { AccountLayout } from '#views/layouts/account'
import { explain, type Messages, type Problem } from '#views/messages/index'
import { ButtonLink } from '#views/ui/button'
import { Callout } from '#views/ui/callout'
import { EmptyState } from '#views/ui/empty-state'

const ADD = '/account/cards/add'

/** A step without an address leads to the card that the problem is about. */
const NEXT_STEPS: Partial<Record<Problem['code'], [label: keyof Messages['cards']['nextSteps'], href?: string]>> = {
  CARD_NO_MATCH: ['tryAgain', ADD],
  CARD_NUMBER_MALFORMED: ['tryAgain', ADD],
  CARD_PIN_MALFORMED: ['tryAgain', ADD],
  CARD_IS_BANK_CARD: ['tryAgain', ADD],
  CARD_ALREADY_REGISTERED: ['tryAgain', ADD],
  CARD_REGISTRATION_ERROR: ['tryAgain', ADD],
  UNEXPECTED_ERROR: ['tryAgain', ADD],
  TRANSFER_EXCEEDS_BALANCE: ['chooseCard', '/account/cards'],
  CARD_NOT_REGISTERED: ['register', ADD],
  CARD_REMOVED: ['addBack', ADD],
  CARD_FROZEN: ['manage'],
}

/** What went wrong with a card, and the way on where there is one. */
export function CardProblem({ problem, cardId }: { problem: Problem; cardId?: string }): ReactElement {
  const { t } = usePage()
  const [label, href = cardId ? `${cardPath(cardId)}#closed` : '/account/cards'] = NEXT_STEPS[problem.code] ?? []
  return (
    <Callout tone="problem">
      {explain(t, problem)} {label && <a href={href}>{t.cards.nextSteps[label]}</a>}
    </Callout>
  )
}

/** Emails, history and other tabs still lead to a card that has since gone. */
export function MissingCardPage({ problem }: { problem: Problem }): ReactElement {
  const { t } = usePage()
  const [label, href] = NEXT_STEPS[problem.code] ?? []
  return (
    <AccountLayout title={t.cards.unavailable}>
      <EmptyState heading="h1" title={t.cards.unavailable} text={explain(t, problem)}>
        {label && href && <ButtonLink href={href} label={t.cards.nextSteps[label]} />}
        <ButtonLink href="/account/cards" label={t.cards.yours} look="quiet" />
      </EmptyState>
    </AccountLayout>
  )
}
