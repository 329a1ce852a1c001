import type { ReactElement } from 'react'
import { cardPath } from '#model/card'
import { usePage } from '#views/context'
import { AccountLayout } from '#views/layouts/account'
import { explain, type Messages, type Problem } from '#views/messages/index'
import { Callout } from '#views/ui/callout'
import { EmptyState } from '#views/ui/empty-state'

const ADD = '/account/cards/add'

/** A step without an address leads to the card that the problem is about. */
const NEXT_STEPS: Partial<Record<Problem['code'], [label: keyof Messages['cards']['nextSteps'], href?: string]>> = {
  '121000': ['tryAgain', ADD],
  '121001': ['tryAgain', ADD],
  '121002': ['tryAgain', ADD],
  '121017': ['tryAgain', ADD],
  '122000': ['tryAgain', ADD],
  '123000': ['tryAgain', ADD],
  UNEXPECTED_ERROR: ['tryAgain', ADD],
  '121025': ['chooseCard', '/account/cards'],
  '121034': ['register', ADD],
  '121037': ['addBack', ADD],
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
        {label && href && (
          <a className="button" href={href}>
            {t.cards.nextSteps[label]}
          </a>
        )}
        <a className="button button--quiet" href="/account/cards">
          {t.cards.yours}
        </a>
      </EmptyState>
    </AccountLayout>
  )
}
