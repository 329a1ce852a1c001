import type { ReactElement, ReactNode } from 'react'
import { cardPath } from '#model/card'
import { withQuery } from '#model/paths'
import { usePage } from '#views/context'
import { ButtonLink } from '#views/ui/button'
import { Sheet } from '#views/ui/dialog'
import { CardProblem } from './card-problem.js'
import type { CardProps } from './wallet.js'

interface Props extends CardProps {
  id: string
  title: string
  /** The last part of the address that it posts to. */
  action: string
  /** It asks for a fresh sign-in first, so that nothing is typed in vain. */
  needsProof?: boolean
  children: ReactNode
}

export function SheetForm({ id, title, action, needsProof, card, wallet, children }: Props): ReactElement {
  const { t } = usePage()
  const path = cardPath(card.cardId)
  const { sheet, problem, toCardId } = wallet.draft
  const faultyCardId = card.isFrozen ? card.cardId : (toCardId ?? card.cardId)
  return (
    <Sheet id={id} title={title}>
      {needsProof && !wallet.isProved ? (
        <>
          <p>{t.cards.proof.text}</p>
          <ButtonLink
            href={withQuery('/account/reauthenticate', { returnUrl: `${path}#${id}` })}
            label={t.cards.proof.go}
          />
        </>
      ) : (
        <form className="stack" method="post" action={`${path}/${action}#${id}`}>
          {sheet === id && problem && <CardProblem problem={problem} cardId={faultyCardId} />}
          <input type="hidden" name="requestId" value={wallet.requestId} />
          {children}
        </form>
      )}
    </Sheet>
  )
}
