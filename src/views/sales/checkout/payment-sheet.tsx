import type { ReactElement } from 'react'
import { addMethodPath, type Card } from '#model/card'
import { checkoutPath, type PaymentChoice, type PaymentProposal } from '#model/checkout'
import type { PaymentMethod } from '#model/payment-method'
import { usePage } from '#views/context'
import { methodLabel } from '#views/payments/wallet/method-label'
import { usePersonalPage } from '#views/personal-page'
import { CardArt } from '#views/stored-value/cards/card-art'
import { cardName, formatBalance } from '#views/stored-value/cards/labels'
import { TextLink } from '#views/ui/button'
import { Sheet } from '#views/ui/dialog'
import { Icon } from '#views/ui/icon'

export function ChosenTender({ proposal: { card, method } }: { proposal: PaymentProposal }): ReactElement {
  const words = usePage().t.memberCheckout
  return (
    <div className="card-row">
      {card && <CardSummary card={card} />}
      {method && <MethodSummary method={method} />}
      {!card && !method && <div>{words.noMethods}</div>}
      <TextLink href="#payment-summary" label={card || method ? words.change : words.add} />
    </div>
  )
}

interface Props {
  proposal: PaymentProposal
  choice: PaymentChoice
  cardsOnly: boolean
}

/** Each way to pay is a link, so one tap chooses it and closes the sheet. */
export function PaymentSheet({ proposal, choice, cardsOnly }: Props): ReactElement {
  const { t } = usePage()
  const row = (pay: string, isChosen: boolean, summary: ReactElement): ReactElement => (
    <li key={pay}>
      <a className="card-row plain" href={checkoutPath({ pay, tip: choice.tip })} aria-current={isChosen || undefined}>
        {summary}
        {isChosen && <Icon name="check" />}
      </a>
    </li>
  )
  return (
    <Sheet id="payment-summary" title={t.checkout.choosePayment}>
      <ul className="choices">
        {proposal.cards.map((card) => row(card.cardId, card === proposal.card, <CardSummary card={card} />))}
        {proposal.methods.map((method) =>
          row(method.paymentInstrumentId, method === proposal.method, <MethodSummary method={method} />),
        )}
      </ul>
      <div className="deeds">
        {!cardsOnly && (
          <a href={addMethodPath(checkoutPath(choice))}>
            <Icon name="plus" />
            {t.cards.addMethod}
          </a>
        )}
        <a href="/account/cards/add">
          <Icon name="card" />
          {t.memberCheckout.addOwnCard}
        </a>
      </div>
    </Sheet>
  )
}

function CardSummary({ card }: { card: Card }): ReactElement {
  const page = usePersonalPage()
  return (
    <>
      <CardArt design={card.design} />
      <div>
        <strong>{cardName(page, card)}</strong>
        <p className="fine-print">{page.t.cards.manage.available(formatBalance(page, card))}</p>
      </div>
    </>
  )
}

function MethodSummary({ method }: { method: PaymentMethod }): ReactElement {
  const page = usePage()
  return (
    <>
      <span className="card-art card-art--blank">
        <Icon name={method.tender === 'CREDIT_CARD' ? 'card' : 'wallet'} />
      </span>
      <div>
        <strong>{methodLabel(page, method)}</strong>
        <p className="fine-print">{method.nickname || method.account}</p>
      </div>
    </>
  )
}
