import type { ReactElement } from 'react'
import { ADD_PAYMENT, checkoutPath, MEMBER_CHECKOUT, type PaymentChoice, type PaymentProposal } from '#model/checkout'
import type { Quote } from '#model/order'
import { usePage } from '#views/context'
import { money } from '#views/format'
import { CheckoutLayout } from '#views/layouts/focused'
import { CardProblem } from '#views/stored-value/cards/card-problem'
import { Button, ButtonLink } from '#views/ui/button'
import { Callout } from '#views/ui/callout'
import { Dialog } from '#views/ui/dialog'
import { Announcement, repricing } from '#views/ui/partial'
import { MainButton, TipFields } from './member-controls.js'
import { isStaleQuote, type PaymentProblem } from './payment-problems.js'
import { ChosenTender, PaymentSheet } from './payment-sheet.js'
import { QuoteSummary } from './quote-summary.js'
import { ShortfallFields } from './shortfall.js'

interface Props {
  quote: Quote
  choice: PaymentChoice
  proposal: PaymentProposal
  problem?: PaymentProblem
}

/** The likeliest way to pay is already chosen, so a regular only presses the button. Any change prices it again. */
export function MemberCheckoutPage({ quote, choice, proposal, problem }: Props): ReactElement {
  const page = usePage()
  const { t } = page
  const words = t.memberCheckout
  const { totalCents, currency } = quote.pricing
  const { card, method, tipCents, shortfall } = proposal
  const pay = card?.cardId ?? method?.paymentInstrumentId
  const total = `${t.totals.total} ${money(page, totalCents + tipCents, currency)}`
  const refresh = (
    <Callout
      tone="problem"
      icon="clock"
      action={<ButtonLink href={checkoutPath(choice)} label={t.checkout.refresh} size="small" />}
    >
      {t.problems.PRICE_EXPIRED}
    </Callout>
  )

  return (
    <CheckoutLayout title={words.title} back={{ href: '/menu/cart', label: t.checkout.back }}>
      <form
        id="checkout"
        className="columns"
        method="post"
        action={MEMBER_CHECKOUT}
        hx-replace-url="true"
        hx-params="not orderId,amount,shortfall,shownTip,shownReload"
        {...repricing('checkout', MEMBER_CHECKOUT)}
      >
        <Announcement id="priced">{shortfall ? `${total}. ${words.tooLow}` : total}</Announcement>
        <input type="hidden" name="orderId" value={quote.orderId} />
        <input type="hidden" name="amount" value={totalCents} />
        <input type="hidden" name="shownTip" value={tipCents} />
        {shortfall?.remedy === 'reload' && <input type="hidden" name="shownReload" value={shortfall.reloadCents} />}
        {totalCents > 0 && <input type="hidden" name="pay" value={pay ?? ADD_PAYMENT} />}
        <div className="stack">
          {problem === 'INSUFFICIENT_BALANCE' ? (
            <Callout tone="problem">{t.memberCheckout.insufficient}</Callout>
          ) : (
            problem && !isStaleQuote(problem) && <CardProblem problem={{ code: problem }} />
          )}
          {quote.store.cardsOnly && problem !== 'CARDS_ONLY' && <Callout icon="info">{t.problems.CARDS_ONLY}</Callout>}
          {totalCents > 0 && (
            <section className="card stack">
              <h2>{t.cards.payWith}</h2>
              <ChosenTender proposal={proposal} />
              {shortfall && <ShortfallFields shortfall={shortfall} choice={choice} currency={currency} />}
            </section>
          )}
          {proposal.tipOptions.length > 0 && pay && <TipFields quote={quote} proposal={proposal} />}
          <Button formMethod="get" label={words.update} look="quiet" className="without-script" />
        </div>
        <div className="stack">
          <QuoteSummary quote={quote} tipCents={tipCents} />
          <div className="action-bar" data-price-lasts={quote.expiresInSeconds}>
            {isStaleQuote(problem) ? refresh : <MainButton quote={quote} proposal={proposal} />}
            <template>{refresh}</template>
          </div>
        </div>
        <PaymentSheet proposal={proposal} choice={{ ...choice, tip: tipCents }} cardsOnly={quote.store.cardsOnly} />
      </form>
      {proposal.isTipRemoved && (
        <Dialog id="tip-removed" icon="heart" title={words.tipRemoved}>
          <p>{t.problems.TIP_NOT_ALLOWED}</p>
        </Dialog>
      )}
    </CheckoutLayout>
  )
}
